//! From the bytes that a terminal sends to keys and clicks, however the bytes are cut up.

use std::time::Duration;

use termina::{Event, Parser};

const ESCAPE: u8 = 0x1b;

/// Every arrow key starts with the Esc byte, so Esc is a key only if nothing follows this soon.
const ESCAPE_WAIT: Duration = Duration::from_millis(60);
/// The rest of a sequence that comes later than this is no longer waited for.
const SEQUENCE_WAIT: Duration = Duration::from_millis(700);

#[derive(Default)]
pub(super) struct Decoder {
    parser: Parser,
    /// An Esc byte is being held back until it is known what it starts.
    holds_escape: bool,
    /// The last thing passed on was a lone Esc.
    gave_up_on_escape: bool,
    last_byte_at: Duration,
}

impl Decoder {
    pub(super) fn feed(&mut self, bytes: &[u8], now: Duration) {
        let is_recent = now < self.last_byte_at + SEQUENCE_WAIT;
        if !is_recent {
            // Half a sequence would otherwise swallow the next real key.
            self.parser = Parser::default();
        }
        // A slow link split an arrow key. Read alone, its `A` would steer left.
        if std::mem::take(&mut self.gave_up_on_escape)
            && is_recent
            && matches!(bytes, [b'[', ..] | [b'O', _, ..])
        {
            self.holds_escape = true;
        }
        for &byte in bytes {
            if std::mem::replace(&mut self.holds_escape, byte == ESCAPE) {
                self.parser.parse(&[ESCAPE], matches!(byte, b'[' | b'O'));
            }
            if byte != ESCAPE {
                self.parser.parse(&[byte], true);
            }
        }
        self.last_byte_at = now;
    }

    /// When a held Esc becomes a key.
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.holds_escape.then_some(self.last_byte_at + ESCAPE_WAIT)
    }

    pub(super) fn tick(&mut self, now: Duration) {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            (self.holds_escape, self.gave_up_on_escape) = (false, true);
            self.parser.parse(&[ESCAPE], false);
        }
    }

    pub(super) fn pop(&mut self) -> Option<Event> {
        self.parser.pop()
    }
}

#[cfg(test)]
mod tests {
    use termina::event::KeyCode::{self, Char, Escape, Up};

    use super::*;

    /// The keys from some reads, each made so many milliseconds after the start.
    fn keys(reads: &[(u64, &[u8])]) -> Vec<KeyCode> {
        let mut decoder = Decoder::default();
        let mut keys = Vec::new();
        for &(ms, bytes) in reads.iter().chain([&(9000, &b""[..])]) {
            decoder.tick(Duration::from_millis(ms));
            keys.extend(std::iter::from_fn(|| decoder.pop()));
            decoder.feed(bytes, Duration::from_millis(ms));
        }
        keys.into_iter()
            .filter_map(|event| if let Event::Key(key) = event { Some(key.code) } else { None })
            .collect()
    }

    #[test]
    fn an_arrow_in_pieces_is_one_arrow() {
        assert_eq!(keys(&[(0, b"\x1b"), (20, b"[A")]), [Up]);
        assert_eq!(keys(&[(0, b"\x1b"), (20, b"["), (300, b"A")]), [Up]);
    }

    #[test]
    fn a_very_late_arrow_is_never_a_letter() {
        assert_eq!(keys(&[(0, b"\x1b"), (300, b"[A")]), [Escape, Up]);
    }

    #[test]
    fn escape_keeps_the_key_that_follows_it() {
        assert_eq!(
            keys(&[(0, b"\x1bq\x1b\x1b[A\x1bPw")]),
            [Escape, Char('q'), Escape, Up, Escape, Char('P'), Char('w')]
        );
    }

    #[test]
    fn after_any_bytes_the_next_key_still_works() {
        let pieces: [&[u8]; 16] = [
            b"\x1b", b"\x1b[", b"\x1b[<", b"\x1b[M", b"\x1b[?", b"\x1b[>", b"0", b"200", b"99999",
            b";", b"~", b"M", b"R", b"u", b"y", b"\xe8",
        ];
        let mut random = tanchi_rules::Random::new(1);
        for _ in 0..50_000 {
            let noise: Vec<u8> =
                (0..8).flat_map(|_| random.pick(&pieces).unwrap()).copied().collect();
            assert_eq!(keys(&[(0, &noise), (2000, b"w")]).last(), Some(&Char('w')), "{noise:?}");
        }
    }

    #[test]
    fn half_a_sequence_is_forgotten() {
        assert_eq!(keys(&[(0, b"\x1b[1;"), (2000, b"w")]), [Char('w')]);
    }

    #[test]
    fn a_character_in_pieces_is_one_character() {
        let bytes = "蛇".as_bytes();
        assert_eq!(keys(&[(0, &bytes[..1]), (5, &bytes[1..])]), [Char('蛇')]);
    }
}
