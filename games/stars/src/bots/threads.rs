//! Sharing out work where there are threads. Results always come back in order.

#[cfg(not(target_family = "wasm"))]
use rayon::prelude::*;

/// Maps each chunk of the items, with its number.
#[cfg_attr(target_family = "wasm", expect(unused_variables))]
pub fn map_chunks<T: Sync, R: Send>(
    items: &[T],
    chunk: usize,
    threads: usize,
    work: impl Fn(usize, &[T]) -> R + Sync,
) -> Vec<R> {
    let work = |(number, items)| work(number, items);
    #[cfg(not(target_family = "wasm"))]
    if threads > 1 && items.len() > chunk {
        return items.par_chunks(chunk).enumerate().map(work).collect();
    }
    items.chunks(chunk).enumerate().map(work).collect()
}

#[cfg_attr(target_family = "wasm", expect(unused_variables))]
pub fn for_each<T: Send>(items: impl Iterator<Item = T>, threads: usize, work: impl Fn(T) + Sync + Send) {
    #[cfg(not(target_family = "wasm"))]
    if threads > 1 {
        return items.collect::<Vec<T>>().into_par_iter().for_each(work);
    }
    items.for_each(work);
}
