//! The studio in a shell with no browser, driven as a maker would drive it.

use tilefair_app::Storage;
use tilefair_studio::{
    DraftSlot, EditorMessage, EditorState, Environment, LevelSource, PackMessage, PackState, PaintMessage, Studio,
    StudioEffect, StudioMessage, StudioPage, StudyRequest, StudyWorker, WorkerEvent, picture,
};

use crate::{cells, empty_storage, field, games, rows};

pub struct Maker {
    pub studio: Studio,
    pub storage: Storage,
    pub page: StudioPage,
    /// Each message comes this long after the last.
    pub pace_millis: u64,
    /// All that has been asked for so far.
    pub effects: Vec<StudioEffect>,
    now: u64,
    worker: StudyWorker,
    request: Option<StudyRequest>,
}

impl Maker {
    pub fn new() -> Maker {
        Maker::in_tab_of(empty_storage())
    }

    pub fn in_tab_of(storage: Storage) -> Maker {
        let (studio, worker, page) = (Studio::new(games()), StudyWorker::new(games()), StudioPage::Start);
        let mut maker =
            Maker { studio, storage, page, pace_millis: 1000, effects: Vec::new(), now: 0, worker, request: None };
        maker.go(page);
        maker
    }

    pub fn editing(text: &str) -> Maker {
        let mut maker = Maker::new();
        maker.paste(text);
        maker
    }

    pub fn send(&mut self, message: StudioMessage) {
        self.now += self.pace_millis;
        for effect in self.studio.update(message, Environment { storage: &self.storage, now: self.now }) {
            self.effects.push(effect.clone());
            match effect {
                StudioEffect::Go(page) | StudioEffect::Redirect(page) => self.go(page),
                StudioEffect::SendToWorker(request) => {
                    assert!(self.request.replace(request).is_none(), "one job at a time")
                }
                StudioEffect::StartWorker => {
                    (self.worker, self.request) = (StudyWorker::new(games()), None);
                    self.send(StudioMessage::Worker(WorkerEvent::Started));
                }
                _ => {}
            }
        }
    }

    pub fn go(&mut self, page: StudioPage) {
        self.page = page;
        self.send(StudioMessage::Open(page));
    }

    pub fn paste(&mut self, text: &str) {
        self.send(StudioMessage::Take(LevelSource::Pasted(text.to_owned())));
    }

    pub fn edit(&mut self, message: EditorMessage) {
        self.send(StudioMessage::Editor(message));
    }

    pub fn paint(&mut self, message: PaintMessage) {
        self.edit(EditorMessage::Paint(message));
    }

    pub fn arrange(&mut self, message: PackMessage) {
        self.send(StudioMessage::Pack(message));
    }

    /// Has the worker answer what it was last sent, through JSON both ways. Says whether there was anything.
    pub fn work_once(&mut self) -> bool {
        let Some(request) = self.request.take() else { return false };
        let request = serde_json::from_str(&serde_json::to_string(&request).unwrap()).unwrap();
        let reply = serde_json::to_string(&self.worker.answer(request, &|| false)).unwrap();
        self.send(StudioMessage::Worker(WorkerEvent::Replied(serde_json::from_str(&reply).unwrap())));
        true
    }

    pub fn work(&mut self) {
        while self.work_once() {}
    }

    pub fn work_until(&mut self, is_enough: impl Fn(&EditorState) -> bool) {
        while !is_enough(self.editor()) {
            assert!(self.work_once(), "the worker has nothing more to do");
        }
    }

    pub fn editor(&self) -> &EditorState {
        self.studio.editor().unwrap()
    }

    pub fn pack(&self) -> &PackState {
        self.studio.pack().unwrap()
    }

    pub fn text(&self) -> String {
        self.editor().document().text().to_owned()
    }

    pub fn rows(&self, layer: &str) -> String {
        rows(self.editor().history(), layer)
    }

    /// The levels of each stored draft, the last changed first.
    pub fn stored(&self) -> Vec<Vec<String>> {
        DraftSlot::all(&self.storage).iter().map(|(_, draft)| draft.content.levels().to_vec()).collect()
    }

    pub fn set(&mut self, label: &str, typed: &str) {
        self.edit(EditorMessage::SetField(field(self.editor().history(), label), typed.to_owned()));
    }

    pub fn press(&mut self, cell: &str) {
        self.paint(PaintMessage::Press { point: self.centre(cell), erases: false });
    }

    pub fn stroke(&mut self, from: &str, to: &str) {
        self.press(from);
        self.paint(PaintMessage::PointerMoved { point: self.centre(to), hovers: true });
        self.paint(PaintMessage::Release);
    }

    fn centre(&self, cell: &str) -> picture::PicturePoint {
        picture::centre(self.editor().grids.as_ref().unwrap(), cells(cell)[0])
    }

    /// The last effect that this picks something from.
    pub fn last<T>(&self, pick: impl Fn(&StudioEffect) -> Option<T>) -> Option<T> {
        self.effects.iter().rev().find_map(pick)
    }

    pub fn last_alert(&self) -> Option<String> {
        self.last(|effect| if let StudioEffect::Alert { words, .. } = effect { Some(words.clone()) } else { None })
    }

    pub fn last_file(&self) -> Option<(String, String)> {
        self.last(|effect| match effect {
            StudioEffect::SaveFile { name, text } => Some((name.clone(), text.clone())),
            _ => None,
        })
    }
}
