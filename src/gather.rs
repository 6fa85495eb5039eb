//! A smaller `collect`.

/// `collect` compiles each iterator twice, once for its first item, and adds code to size the vector.
/// For our short lists a plain loop is as quick, and keeps the first load small.
pub trait Gather: Iterator + Sized {
    fn gather(self) -> Vec<Self::Item> {
        let mut items = Vec::new();
        for item in self {
            items.push(item);
        }
        items
    }
}

impl<I: Iterator> Gather for I {}
