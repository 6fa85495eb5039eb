//! Levels and packs, to and from JavaScript.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::app::App;
use super::args::Argument;
use super::play::Game;
use crate::app::{DraftView, MakerSource, MakerStart, PackView};
use crate::format::pack;
use crate::game::levels::{Level, Pack};
use crate::profile::packs::PackKey;
use crate::profile::work::WorkKey;
use crate::wasm::js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"/** A level of a pack. Only `board` is required. */
export interface Level {
    title?: string;
    tip?: string;
    /** Rows, top first, as in `state.board`. */
    board: string[];
    rules?: Rules;
    /** One or two. With none, the board is to be cleared. */
    goals?: Aim[];
    /** The limit on pops. */
    pops?: number;
    /** A pop of at least so many stars leaves a nova. */
    novaPop?: number;
    /** The scores that earn the second star and the third. */
    marks?: [number, number];
}

/** Levels in order. */
export interface Pack {
    title?: string;
    author?: string;
    levels: Level[];
}"#;

pub fn read_given_pack(pack: Argument) -> Result<Pack, JsValue> {
    pack::read_given(&pack.json()?).map_err(js::error)
}

pub fn read_pasted_pack(pack: Argument) -> Result<Pack, JsValue> {
    pack::read(&pack.text()?).map_err(js::error)
}

pub fn read_level(level: Argument) -> Result<Box<Level>, JsValue> {
    Level::read(&level.json()?).map(Box::new).map_err(js::error)
}

pub fn read_pack_key(key: Argument) -> Result<PackKey, JsValue> {
    PackKey::parse(&key.text()?).ok_or_else(|| key.refuse("the key of a pack"))
}

pub fn read_work_key(key: Argument) -> Result<WorkKey, JsValue> {
    WorkKey::parse(&key.text()?).ok_or_else(|| key.refuse("the key of the player's own work"))
}

pub fn read_source(source: Argument) -> Result<MakerSource, JsValue> {
    let field = |name| source.field(name);
    Ok(match field("kind").text()?.as_str() {
        "blank" => {
            MakerSource::Blank { pack: field("pack").given().map(read_work_key).transpose()? }
        }
        "draft" => MakerSource::Draft { key: read_work_key(field("key"))? },
        "inPack" => MakerSource::InPack {
            pack: read_pack_key(field("pack"))?,
            index: field("index").whole(0, i32::MAX)? as usize,
        },
        "copy" => MakerSource::Copy { level: read_level(field("level"))? },
        _ => return Err(field("kind").refuse("a source of a level")),
    })
}

/// Checks a pack, its JSON or its link, and gives the pack.
#[wasm_bindgen(js_name = readPack, unchecked_return_type = "Pack")]
pub fn read_pack(
    #[wasm_bindgen(unchecked_param_type = "Pack | string")] pack: JsValue,
) -> Result<JsValue, JsValue> {
    js::untyped(&read_given_pack(Argument("pack", pack))?)
}

/// The URL fragment, without its `#`, that gives a friend this pack.
#[wasm_bindgen(js_name = packLink)]
pub fn pack_link(
    #[wasm_bindgen(unchecked_param_type = "Pack | string")] pack: JsValue,
) -> Result<String, JsValue> {
    Ok(pack::write_link(&read_given_pack(Argument("pack", pack))?))
}

/// A pack's JSON, laid out to be edited by hand.
#[wasm_bindgen(js_name = packFile)]
pub fn pack_file(
    #[wasm_bindgen(unchecked_param_type = "Pack")] pack: JsValue,
) -> Result<String, JsValue> {
    Ok(read_given_pack(Argument("pack", pack))?.write_pretty())
}

/// Whether a text has a pack link in it, be that whole or damaged.
#[wasm_bindgen(js_name = isPackLink)]
pub fn is_pack_link(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> bool {
    Argument("link", text).text().is_ok_and(|text| pack::is_link(&text))
}

#[wasm_bindgen]
impl Game {
    /// The position as it stands, with its goals and the pops that are left, as a level of a pack.
    #[wasm_bindgen(js_name = toLevel, unchecked_return_type = "Level")]
    pub fn to_level(&self) -> Result<JsValue, JsValue> {
        js::untyped(&Level::of_game(&self.game))
    }
}

#[wasm_bindgen]
impl App {
    /// The page's own, and then the stored ones, the latest first.
    #[wasm_bindgen(getter)]
    pub fn packs(&self) -> Result<Vec<Ts<PackView>>, JsValue> {
        self.0.packs().iter().map(js::typed).collect()
    }

    #[wasm_bindgen(js_name = packView)]
    pub fn pack_view(&self, key: &str) -> Result<Option<Ts<PackView>>, JsValue> {
        PackKey::parse(key)
            .and_then(|key| self.0.pack_view(&key))
            .as_ref()
            .map(js::typed)
            .transpose()
    }

    #[wasm_bindgen(unchecked_return_type = "Pack | undefined")]
    pub fn pack(&self, key: &str) -> Result<JsValue, JsValue> {
        let found = PackKey::parse(key).and_then(|key| self.0.pack(&key));
        js::untyped(&found.as_ref().map(|(_, pack)| &**pack))
    }

    /// The key of the pack to which the player's open game belongs.
    #[wasm_bindgen(getter, js_name = openPack)]
    pub fn open_pack(&self) -> Option<String> {
        self.0.open_pack().map(|key| key.to_string())
    }

    /// The latest first.
    #[wasm_bindgen(getter)]
    pub fn drafts(&self) -> Result<Vec<Ts<DraftView>>, JsValue> {
        self.0.drafts().iter().map(js::typed).collect()
    }

    /// What the last `openMaker` has led to.
    #[wasm_bindgen(getter, js_name = makerStart)]
    pub fn maker_start(&self) -> Result<Ts<MakerStart>, JsValue> {
        js::typed(self.0.maker_start())
    }

    /// The key of the pack for which the level in the maker is being made.
    #[wasm_bindgen(getter, js_name = makerPack)]
    pub fn maker_pack(&self) -> Option<String> {
        self.0.maker_pack().map(|key| key.to_string())
    }

    /// The position on screen as a level; of a game that has ended, its start.
    #[wasm_bindgen(getter, js_name = levelToCopy, unchecked_return_type = "Level | undefined")]
    pub fn level_to_copy(&self) -> Result<JsValue, JsValue> {
        js::untyped(&self.0.level_to_copy())
    }

    /// The same as a text that pastes back into the maker.
    #[wasm_bindgen(getter, js_name = boardToCopy)]
    pub fn board_to_copy(&self) -> Option<String> {
        self.0.board_to_copy()
    }
}
