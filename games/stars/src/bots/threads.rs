//! Sharing out work where there are threads.

#[cfg(not(target_family = "wasm"))]
use rayon::prelude::*;

#[cfg_attr(target_family = "wasm", expect(unused_variables))]
pub fn join<A: Send, B: Send>(threads: usize, a: impl FnOnce() -> A + Send, b: impl FnOnce() -> B + Send) -> (A, B) {
    #[cfg(not(target_family = "wasm"))]
    if threads > 1 {
        return rayon::join(a, b);
    }
    (a(), b())
}

#[cfg_attr(target_family = "wasm", expect(unused_variables))]
pub fn for_each<T: Send>(items: impl Iterator<Item = T>, threads: usize, work: impl Fn(T) + Sync + Send) {
    #[cfg(not(target_family = "wasm"))]
    if threads > 1 {
        return items.collect::<Vec<T>>().into_par_iter().with_max_len(1).for_each(work);
    }
    items.for_each(work);
}
