//! A game's moves as text, in a form that costs the same to copy and save at any length.

use super::id::fingerprint;
use std::rc::Rc;

const PAGE_LENGTH: usize = 2048;

/// Full pages, and the text after them. The text is ASCII.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoveLog {
    pub(super) pages: Vec<Page>,
    pub(super) tail: String,
}

/// A page is stored under its fingerprint. Moves made after an undo therefore go to another key,
/// and never spoil the page that the stored game still needs.
#[derive(Clone, Debug)]
pub(super) struct Page {
    pub fingerprint: u64,
    pub text: Rc<str>,
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl MoveLog {
    pub fn push(&mut self, mut text: &str) {
        while let Some((filling, rest)) = text.split_at_checked(PAGE_LENGTH - self.tail.len()) {
            let page = std::mem::take(&mut self.tail) + filling;
            self.pages.push(Page { fingerprint: fingerprint(&page), text: page.into() });
            text = rest;
        }
        self.tail += text;
    }

    /// Removes this many characters from the end.
    pub(super) fn pop(&mut self, mut count: usize) {
        while count > self.tail.len() {
            count -= self.tail.len();
            let Some(page) = self.pages.pop() else { return self.tail.clear() };
            self.tail = page.text.as_ref().to_owned();
        }
        self.tail.truncate(self.tail.len() - count);
    }

    pub fn text(&self) -> String {
        self.pages.iter().map(|page| page.text.as_ref()).chain([self.tail.as_str()]).collect()
    }

    /// Whether it is `other`, perhaps with more moves after.
    pub(super) fn extends(&self, other: &Self) -> bool {
        let next = self.pages.get(other.pages.len()).map_or(self.tail.as_str(), |page| &page.text);
        self.pages.starts_with(&other.pages) && next.starts_with(&other.tail)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    #[test]
    fn it_behaves_like_a_string() {
        let mut rng = Rng::new(5);
        let mut log = MoveLog::default();
        let mut text = String::new();
        for round in 0..400 {
            let (old_log, old_text) = (log.clone(), text.clone());
            let length = [1, PAGE_LENGTH, rng.below(3 * PAGE_LENGTH)][rng.below(3)];
            if rng.below(2) == 0 {
                let more = ["l", "r", "u"][round % 3].repeat(length);
                log.push(&more);
                text += &more;
            } else {
                log.pop(length);
                text.truncate(text.len().saturating_sub(length));
            }
            assert_eq!(log.text(), text);
            assert!(log.tail.len() < PAGE_LENGTH);
            assert_eq!(log.extends(&old_log), text.starts_with(&old_text));
        }
    }
}
