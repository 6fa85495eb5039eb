//! Whether a level can be won, how hard it is, and the marks that it should have.
