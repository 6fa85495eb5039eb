//! Arithmetic on rows of weights and units, in a form that the compiler turns into SIMD.

use std::array::from_fn;

pub fn row<const N: usize>(weights: &[f32], table: usize, index: usize) -> &[f32; N] {
    weights[table + index * N..].first_chunk().expect("the row is in the table")
}

pub fn row_mut<const N: usize>(weights: &mut [f32], table: usize, index: usize) -> &mut [f32; N] {
    weights[table + index * N..].first_chunk_mut().expect("the row is in the table")
}

#[inline]
pub fn add<const N: usize>(sum: &mut [f32; N], term: &[f32; N], factor: f32) {
    *sum = from_fn(|index| sum[index] + term[index] * factor);
}

#[inline]
pub fn dot<const N: usize>(first: &[f32; N], second: &[f32; N]) -> f32 {
    // Eight running sums, since the compiler may not reorder one to use SIMD.
    let mut sums = [0.0; 8];
    for (first, second) in first.as_chunks::<8>().0.iter().zip(second.as_chunks::<8>().0) {
        sums = from_fn(|index| sums[index] + first[index] * second[index]);
    }
    sums.iter().sum()
}

#[inline]
pub fn rectify<const N: usize>(units: [f32; N]) -> [f32; N] {
    where_active(units, &units)
}

#[inline]
pub fn where_active<const N: usize>(values: [f32; N], units: &[f32; N]) -> [f32; N] {
    from_fn(|index| if units[index] > 0.0 { values[index] } else { 0.0 })
}
