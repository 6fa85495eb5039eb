//! The file that carries everything to another device.

use js_sys::Reflect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::args::Argument;
use crate::format::export::{self, Export};
use crate::format::profile::PARTS;
use crate::format::{Cause, FormatError, MAX_TEXT_BYTES, save};
use crate::profile::Profile;
use crate::wasm::js;

#[derive(Serialize, Tsify)]
pub struct ExportContents {
    /// Names and values.
    settings: Vec<(String, String)>,
    /// Ids and saves, the most recently played first.
    games: Vec<(String, String)>,
}

#[wasm_bindgen(typescript_custom_section)]
const PROFILE_PARTS: &str = "export interface ExportContents {
    /** The text of each part of the profile, under its name in `Profile.parts`. */
    [part: string]: unknown;
}";

#[wasm_bindgen(js_name = writeExport)]
pub fn write_export(
    #[wasm_bindgen(unchecked_param_type = "ExportContents")] contents: JsValue,
) -> Result<String, JsValue> {
    let contents = Argument("contents", contents);
    let mut export = Export::default();
    for part in PARTS {
        let Some(text) = contents.field(part.name).given() else { continue };
        export.profile.merge((part.read)(&text.text()?).map_err(js::error)?);
    }
    for setting in contents.field("settings").list()? {
        export.settings.push((setting.field("0").name()?, setting.field("1").name()?));
    }
    for game in contents.field("games").list()? {
        let saved = save::read(&game.field("1").text()?).map_err(js::error)?;
        export.games.push((game.field("0").name()?, saved));
    }
    let text = export::write(&export);
    // Better to hear of it now than on the other device.
    if text.len() > MAX_TEXT_BYTES {
        return Err(js::error(FormatError { format: "export", cause: Cause::TooLong }));
    }
    Ok(text)
}

/// Checks every part of an export before it returns any.
#[wasm_bindgen(js_name = readExport)]
pub fn read_export(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<Ts<ExportContents>, JsValue> {
    let export = export::read(&Argument("export", text).text()?).map_err(js::error)?;
    let contents = js::typed(&ExportContents {
        settings: export.settings,
        games: export.games.into_iter().map(|(id, game)| (id, save::write(&game))).collect(),
    });
    for part in PARTS {
        let text = (part.write)(&export.profile);
        // What the first version can hold reads as it did then, with no further parts.
        if part.since == 1 || text != (part.write)(&Profile::default()) {
            Reflect::set(&contents.js_value(), &part.name.into(), &text.into())?;
        }
    }
    Ok(contents)
}
