//! A set-up of any mode.

use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use super::{Mode, Options, OptionsError};

/// Two are equal if they deal the same boards under the same rules.
#[derive(Clone)]
pub struct Setup(Rc<dyn Mode>);

impl Setup {
    pub fn new(options: Options) -> Result<Self, OptionsError> {
        (options.chosen_mode()?.recipe().build)(options)
    }
}

impl<M: Mode + 'static> From<M> for Setup {
    fn from(mode: M) -> Self {
        Self(Rc::new(mode))
    }
}

impl Deref for Setup {
    type Target = dyn Mode;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

// `Debug` is no part of `Mode`, whose every method is in the game's WASM whether called or not.
impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Setup").field(&self.name()).field(&self.options()).finish()
    }
}

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && self.options() == other.options()
    }
}

impl Eq for Setup {}
