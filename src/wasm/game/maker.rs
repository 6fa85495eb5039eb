//! The editor of one level, for the maker's screen.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::args::Argument;
use crate::board::{Aim, Cell, MAX_COLOURS, MAX_SIDE, Move, Piece, Rules};
use crate::format::board_text::NoteCode;
use crate::format::link;
use crate::game::Challenge;
use crate::game::levels::{Level, MAX_TIP_CHARS, MAX_TITLE_CHARS};
use crate::maker::tweak::Tweak;
use crate::maker::{Brush, Difference, Draft, Edit, Editor, Flaw, Pasted, Picture};
use crate::wasm::js;

/// All that the maker shows of its draft.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MakerView {
    /// With the stroke that is being painted, whose tiles may float.
    board: Vec<String>,
    title: String,
    tip: String,
    rules: Rules,
    aims: Vec<Aim>,
    /// 0 for none, as is `novaPop`.
    pops: u8,
    nova_pop: u8,
    /// The maker's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<[u32; 2]>,
    has_gap: bool,
    can_undo: bool,
    can_redo: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<Flaw>,
    /// The level that a verdict must be about, as JSON without its words and marks. There is none
    /// while a stroke is being painted, or with a flaw.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<Difference>,
}

#[derive(Serialize, Tsify)]
pub struct Fall {
    from: Cell,
    to: Cell,
}

#[derive(Serialize, Tsify)]
pub struct MakerLimits {
    side: usize,
    title: usize,
    tip: usize,
}

#[derive(Serialize, Tsify)]
pub struct Brushes {
    stars: Vec<Brush>,
    pieces: Vec<(Piece, Brush)>,
    eraser: Brush,
}

#[wasm_bindgen]
pub struct Maker {
    editor: Editor,
    picture: Option<Picture>,
}

#[wasm_bindgen]
impl Maker {
    /// Opens what `draft` once gave, else a level's JSON, else a blank board.
    #[wasm_bindgen(constructor)]
    pub fn new(draft: Option<String>, level: Option<String>) -> Result<Maker, JsValue> {
        let draft = match (draft, level) {
            (Some(draft), _) => Draft::read(&draft).map_err(js::error)?,
            (None, Some(level)) => draft_of(&level)?,
            (None, None) => Draft::blank(),
        };
        Ok(Self { editor: Editor::new(draft), picture: None })
    }

    pub fn limits() -> Result<Ts<MakerLimits>, JsValue> {
        js::typed(&MakerLimits { side: MAX_SIDE, title: MAX_TITLE_CHARS, tip: MAX_TIP_CHARS })
    }

    /// The pieces that hold a star hold one of this `colour`.
    pub fn brushes(colour: u8) -> Result<Ts<Brushes>, JsValue> {
        js::typed(&Brushes {
            stars: (1..=MAX_COLOURS).map(Brush::star).collect(),
            pieces: Piece::ALL.iter().map(|&it| (it, Brush::piece(it, colour))).collect(),
            eraser: Brush::ERASER,
        })
    }

    pub fn view(&self) -> Result<Ts<MakerView>, JsValue> {
        let (editor, draft) = (&self.editor, self.editor.draft());
        let level = (!editor.is_painting()).then(|| draft.level(None));
        js::typed(&MakerView {
            board: editor.rows(),
            title: draft.title.clone(),
            tip: draft.tip.clone(),
            rules: draft.rules,
            aims: draft.start().aims().collect(),
            pops: draft.goal.pops.unwrap_or(0),
            nova_pop: draft.nova_pop.unwrap_or(0),
            marks: draft.marks,
            has_gap: draft.has_gap(),
            can_undo: editor.can_undo(),
            can_redo: editor.can_redo(),
            puzzle: level.iter().flatten().next().map(|it| Level::of(&it.position).write()),
            flaw: level.and_then(Result::err),
            difference: editor.difference().cloned(),
        })
    }

    #[wasm_bindgen(js_name = goalChoices, unchecked_return_type = "Aim[]")]
    pub fn goal_choices(&self) -> Result<JsValue, JsValue> {
        js::untyped(&self.editor.goal_choices())
    }

    /// The text to store.
    pub fn draft(&self) -> String {
        self.editor.draft().write()
    }

    /// The level's JSON, with the coach's `marks` unless it has its own. A draft with a flaw has none.
    pub fn level(&self, marks: &[u32]) -> Option<String> {
        Some(self.editor.draft().level(marks.try_into().ok()).ok()?.write())
    }

    /// The link of the game with these pops, as column, row pairs.
    pub fn link(&self, pops: &[u8]) -> Option<String> {
        let moves = pops.as_chunks().0.iter().map(|&[column, row]| Move::Pop(Cell { column, row }));
        Some(link::write(&Challenge::new(self.editor.draft().start(), moves.collect()).ok()?))
    }

    /// Begins or carries on a stroke. Returns whether a cell changed.
    pub fn paint(&mut self, brush: Ts<Brush>, column: u8, row: u8) -> Result<bool, JsError> {
        Ok(self.editor.paint(brush.to_rust()?, Cell { column, row }))
    }

    /// Ends the stroke.
    #[wasm_bindgen(unchecked_return_type = "Fall[]")]
    pub fn lift(&mut self) -> Result<JsValue, JsValue> {
        let falls = self.editor.lift().into_iter().map(|it| Fall { from: it.from, to: it.to });
        js::untyped(&falls.collect::<Vec<_>>())
    }

    pub fn edit(&mut self, edit: Ts<Edit>) -> Result<(), JsError> {
        self.editor.edit(&edit.to_rust()?);
        Ok(())
    }

    pub fn tweak(&mut self, tweak: Ts<Tweak>) -> Result<(), JsError> {
        self.editor.tweak(&tweak.to_rust()?);
        Ok(())
    }

    /// Takes a level's JSON.
    pub fn load(&mut self, level: &str) -> Result<(), JsValue> {
        self.editor.load(draft_of(level)?);
        Ok(())
    }

    /// Takes four bytes a pixel, for `loadPicture`.
    #[wasm_bindgen(js_name = takePicture)]
    pub fn take_picture(&mut self, rgba: &[u8], width: usize) {
        self.picture = Picture::new(rgba, width);
    }

    /// Loads that picture, with so many cells on its longer side.
    #[wasm_bindgen(js_name = loadPicture)]
    pub fn load_picture(&mut self, side: u8) {
        if let Some(picture) = &self.picture {
            self.editor.load_picture(picture.board(side.into()));
        }
    }

    pub fn undo(&mut self) {
        self.editor.undo();
    }

    pub fn redo(&mut self) {
        self.editor.redo();
    }
}

fn draft_of(level: &str) -> Result<Draft, JsValue> {
    Ok(Draft::of_level(&Level::read(level).map_err(js::error)?))
}

/// What a pasted text is. `level` is the JSON of what the maker would open.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PastedView {
    Board { level: String, board: Vec<String>, rules: Rules, notes: Vec<PastedNote>, dead: bool },
    Level { level: String, board: Vec<String>, title: String, aims: Vec<Aim> },
    Challenge { level: String, board: Vec<String>, link: String, score: u32 },
    Pack,
}

#[derive(Serialize, Tsify)]
pub struct PastedNote {
    code: NoteCode,
    facts: Vec<String>,
}

#[wasm_bindgen(js_name = readPasted)]
pub fn read_pasted(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<Ts<PastedView>, JsValue> {
    let pasted = Pasted::read(&Argument("board", text).text()?).map_err(js::error)?;
    let Some(found) = pasted.level() else { return js::typed(&PastedView::Pack) };
    let start = found.start();
    let (level, board) = (found.write(), start.board.rows());
    js::typed(&match pasted {
        Pasted::Board(reading) => {
            let notes = reading.notes.iter();
            let notes = notes.map(|it| PastedNote { code: it.code(), facts: it.facts() }).collect();
            PastedView::Board {
                level,
                board,
                rules: start.rules,
                notes,
                dead: start.board.is_dead(),
            }
        }
        Pasted::Challenge(challenge, link) => {
            PastedView::Challenge { level, board, link, score: challenge.score() }
        }
        _ => PastedView::Level { level, board, title: found.title, aims: start.aims().collect() },
    })
}
