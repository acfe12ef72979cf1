//! The short English names that flags and files use for modes, twists and the like.

/// The one of `all` whose id is `text`, in any letter case.
pub fn by_id<T: Copy>(all: &[T], id: fn(T) -> &'static str, text: &str) -> Option<T> {
    all.iter().copied().find(|&one| id(one).eq_ignore_ascii_case(text))
}
