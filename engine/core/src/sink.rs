//! Where the rules report what happens.

/// Receives a move's events. Players collect them in a `Vec`; bots pass [`Quiet`], and so run the same rules.
pub trait Sink<E> {
    /// False where events are thrown away. Work that only serves events belongs under `if S::LISTENS`.
    const LISTENS: bool;

    /// Reports an event. It is built only if somebody listens.
    fn emit(&mut self, event: impl FnOnce() -> E);
}

/// The sink that compiles to nothing.
#[derive(Clone, Copy, Debug)]
pub struct Quiet;

impl<E> Sink<E> for Quiet {
    const LISTENS: bool = false;

    #[inline(always)]
    fn emit(&mut self, _: impl FnOnce() -> E) {}
}

impl<E> Sink<E> for Vec<E> {
    const LISTENS: bool = true;

    fn emit(&mut self, event: impl FnOnce() -> E) {
        self.push(event());
    }
}
