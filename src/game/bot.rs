//! What a program that plays needs: one call a move.
