//! Keeps a board the size of its field, and its sprites at the screen's density.

use gloo_events::EventListener;
use js_sys::Number;
use tilefair_core::Named;
use tilefair_scene::Look;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, ResizeObserver};

use super::Board;
use crate::canvas::{Surface, viewport};
use crate::dom::{self, window};

pub(super) struct Fitting {
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn(JsValue)>,
    /// Zooming or moving to another screen changes the pixel ratio, perhaps with no change of size.
    on_new_ratio: Option<EventListener>,
    /// The size of cell that the sprites have, or are being made for.
    sprite_unit: Option<f32>,
    rasterising: bool,
}

impl Drop for Fitting {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl Board {
    pub(super) fn start_fitting(&self) {
        let on_resize = Closure::<dyn Fn(JsValue)>::new(self.later(|board, _| board.refit()));
        let Ok(observer) = ResizeObserver::new(on_resize.as_ref().unchecked_ref()) else { return };
        observer.observe(&self.field);
        let fitting =
            Fitting { observer, _on_resize: on_resize, on_new_ratio: None, sprite_unit: None, rasterising: false };
        self.fitting.replace(Some(fitting));
        let refit = self.later(|board, ()| board.refit());
        self.listeners.borrow_mut().push(dom::listen(&window(), "resize", move |_: &Event| refit(())));
        self.refit();
    }

    pub fn restyle(&self, look: &Look) {
        self.stage.borrow_mut().restyle(look);
        self.refit();
    }

    pub(super) fn refit(&self) {
        let layout = self.stage.borrow_mut().lay_out(viewport().x / viewport().y);
        // The styles use the board's shape to bring the panels up to its sides.
        if let Some(screen) = self.field.parent_element().and_then(|parent| parent.dyn_into::<HtmlElement>().ok()) {
            let size = layout.bounds.size();
            dom::set_style(&screen, "--board-aspect", &format!("{}e-3", (1000.0 * size.x / size.y).ceil() as u32));
        }
        self.surface.borrow_mut().fit(&self.field, layout);
        self.watch_ratio();
        self.repaint();
        self.rasterise();
    }

    /// Paints at once, because resizing has cleared the canvases and the next frame would be too late.
    fn repaint(&self) {
        let (mut stage, mut surface, mut draws) =
            (self.stage.borrow_mut(), self.surface.borrow_mut(), self.draws.borrow_mut());
        if surface.has_sprites() {
            surface.paint_backdrop(&stage.backdrop());
            stage.tick(dom::now());
            stage.paint(&mut draws);
            surface.paint(&draws);
            self.request_frame();
        }
    }

    fn watch_ratio(&self) {
        let ratio =
            Number::from(window().device_pixel_ratio()).to_string_with_radix(10).map(String::from).unwrap_or_default();
        let refit = self.later(|board, ()| board.refit());
        let query = window().match_media(&format!("(resolution: {ratio}dppx)")).ok().flatten();
        if let Some(fitting) = self.fitting.borrow_mut().as_mut() {
            fitting.on_new_ratio = query.map(|query| dom::listen(&query, "change", move |_: &Event| refit(())));
        }
    }

    /// Makes sprites for the present size, one batch at a time however quickly the size changes.
    fn rasterise(&self) {
        let (unit, sheet) = (self.surface.borrow().unit(), self.read(|stage| stage.level().game().name()));
        match self.fitting.borrow_mut().as_mut() {
            Some(fitting) if !fitting.rasterising && fitting.sprite_unit != Some(unit) => {
                (fitting.rasterising, fitting.sprite_unit) = (true, Some(unit));
            }
            _ => return,
        }
        let done = self.later(|board, sprites: Option<_>| {
            if let Some(fitting) = board.fitting.borrow_mut().as_mut() {
                fitting.rasterising = false;
            }
            if let Some(sprites) = sprites {
                board.surface.borrow_mut().use_sprites(sprites);
                board.repaint();
            }
            board.rasterise();
        });
        wasm_bindgen_futures::spawn_local(async move { done(Surface::rasterise(sheet, unit).await) });
    }
}
