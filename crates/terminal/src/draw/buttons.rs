//! A row of buttons, squeezed until it fits.

use ratatui_core::layout::Rect;
use tanchi_app::{Command, Item};

use super::text::{GAP, centre, columns, span};
use super::{Frame, Target};

impl Frame<'_> {
    /// Each button shows its key, so this row is the quick help too.
    pub(super) fn buttons(&mut self, row: Rect, buttons: &[&Item]) {
        let is_useful =
            |item: &&Item| item.disabled.is_none() || matches!(item.command, Command::Edit(_));
        let items: Vec<&Item> = buttons.iter().copied().filter(is_useful).collect();
        let key = |item: &Item| item.shortcut.clone().unwrap_or_default();
        // Short of room, each pair of arrows shares one word, and then the spaces go.
        let language = self.view.language;
        let label = |item: &Item, squeeze: u8| match item.command {
            Command::Nudge { forward: true } if squeeze >= 1 => format!(" {}", language.one_step()),
            Command::Speed { faster: true } if squeeze >= 1 => format!(" {}", language.speed()),
            Command::Nudge { .. } | Command::Speed { .. } if squeeze >= 1 => String::new(),
            _ if squeeze >= 3 => item.label.clone(),
            _ => format!(" {}", item.label),
        };
        let gap = |squeeze: u8| [GAP, 2, 1, 1][usize::from(squeeze)];
        let width = |squeeze| {
            span(
                items.iter().map(|item| columns(&key(item)) + columns(&label(item, squeeze))),
                gap(squeeze),
            )
        };
        let squeeze = (0..3).find(|&squeeze| width(squeeze) <= row.width).unwrap_or(3);

        let mut rest = centre(row, width(squeeze), 1);
        for item in &items {
            let start = rest;
            let [key_style, label_style] = match (item.ticked, &item.disabled) {
                (Some(true), _) => [self.palette.selected; 2],
                (_, Some(_)) => [self.palette.quiet; 2],
                _ => [self.palette.text, self.palette.quiet],
            };
            rest = self.write(rest, &key(item), key_style);
            rest = self.write(rest, &label(item, squeeze), label_style);
            self.offer(
                Rect { width: start.width - rest.width, ..start },
                Target::Button(item.command),
            );
            rest = self.write(rest, &" ".repeat(gap(squeeze).into()), self.palette.text);
        }
    }
}
