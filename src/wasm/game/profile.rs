//! What outlasts a game: the records, the daily results, and the export that holds it all.

use wasm_bindgen::prelude::*;

use super::Game;
use super::args::Argument;
use super::js::{self, Object};
use crate::format;
use crate::format::export::Export;
use crate::format::{Cause, FormatError, MAX_TEXT_BYTES};
use crate::profile::{daily, records};

/// Clocks around the world are less than a day from UTC.
fn zone(minutes: JsValue) -> Result<i16, JsValue> {
    Ok(Argument("zone", minutes).whole(-1440, 1440)? as i16)
}

fn read_records(text: Argument) -> Result<records::Records, JsValue> {
    format::records::read(&text.text()?).map_err(js::error)
}

fn read_daily(text: Argument) -> Result<daily::DailyLog, JsValue> {
    format::daily::read(&text.text()?).map_err(js::error)
}

/// Best runs, best boards and totals.
#[wasm_bindgen]
#[derive(Default)]
pub struct Records(records::Records);

#[wasm_bindgen]
impl Records {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in what `save()` wrote, keeping the better of everything.
    pub fn merge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<(), JsValue> {
        self.0.merge(read_records(Argument("records", text))?);
        Ok(())
    }

    pub fn save(&self) -> String {
        format::records::write(&self.0)
    }

    /// Takes in what a game has achieved. With the same `id`, nothing is counted twice.
    pub fn note(
        &mut self,
        game: &Game,
        #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] today: JsValue,
    ) -> Result<(), JsValue> {
        self.0.note(&game.game, &Argument("id", id).name()?, Argument("today", today).date()?);
        Ok(())
    }

    /// The score to beat in a game like this one.
    pub fn best(&self, game: &Game) -> f64 {
        self.0.best(&game.game) as f64
    }

    #[wasm_bindgen(getter, unchecked_return_type = "RecordsState")]
    pub fn state(&self) -> JsValue {
        let entries = self.0.entries().iter().map(|entry| {
            Object::new()
                .with("list", &entry.list)
                .with("assisted", entry.assisted)
                .with("score", entry.score as f64)
                .with("level", entry.level)
                .with("date", entry.date.to_string())
        });
        Object::new()
            .with("boardsPlayed", self.0.boards_played)
            .with("perfectClears", self.0.perfect_clears)
            .with("biggestPop", self.0.biggest_pop)
            .with("entries", js::array(entries))
            .into()
    }
}

/// The results of the daily boards. A `zone` is the player's clock in minutes east of UTC.
#[wasm_bindgen]
#[derive(Default)]
pub struct DailyLog(daily::DailyLog);

#[wasm_bindgen]
impl DailyLog {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in what `save()` wrote, keeping the better of everything.
    pub fn merge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<(), JsValue> {
        self.0.merge(read_daily(Argument("daily", text))?);
        Ok(())
    }

    pub fn save(&self) -> String {
        format::daily::write(&self.0)
    }

    /// Keeps the score of a daily game, `begun` on that date, if it is the attempt that counts.
    pub fn note(
        &mut self,
        game: &Game,
        #[wasm_bindgen(unchecked_param_type = "string")] begun: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] zone: JsValue,
    ) -> Result<(), JsValue> {
        self.0.note(&game.game, Argument("begun", begun).date()?, self::zone(zone)?);
        Ok(())
    }

    /// Gives a result its par, and so its stars, unless it has one.
    #[wasm_bindgen(js_name = setPar)]
    pub fn set_par(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] date: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] par: JsValue,
    ) -> Result<(), JsValue> {
        let par = Argument("par", par).whole(0, i32::MAX)?;
        self.0.set_par(Argument("date", date).date()?, par as u32);
        Ok(())
    }

    pub fn streak(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] today: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] zone: JsValue,
    ) -> Result<u32, JsValue> {
        Ok(self.0.streak(Argument("today", today).date()?, self::zone(zone)?))
    }

    /// By date.
    #[wasm_bindgen(getter, unchecked_return_type = "DayResult[]")]
    pub fn results(&self) -> JsValue {
        js::array(self.0.results().iter().map(|result| {
            Object::new()
                .with("date", result.date.to_string())
                .with("score", result.score)
                .maybe("par", result.par)
                .maybe("stars", result.par.map(|par| daily::stars(result.score, par)))
        }))
    }
}

#[wasm_bindgen(js_name = writeExport)]
pub fn write_export(
    #[wasm_bindgen(unchecked_param_type = "ExportContents")] contents: JsValue,
) -> Result<String, JsValue> {
    let contents = Argument("contents", contents);
    let mut export = Export {
        records: read_records(contents.field("records"))?,
        daily: read_daily(contents.field("daily"))?,
        ..Export::default()
    };
    for setting in contents.field("settings").list()? {
        export.settings.push((setting.field("0").name()?, setting.field("1").name()?));
    }
    for game in contents.field("games").list()? {
        export.games.push((game.field("0").name()?, Game::restore(game.field("1").1)?.game));
    }
    let text = format::export::write(&export);
    // Better to hear of it now than on the other device.
    if text.len() > MAX_TEXT_BYTES {
        return Err(js::error(FormatError { format: "export", cause: Cause::TooLong }));
    }
    Ok(text)
}

/// Checks every part of an export before it returns any.
#[wasm_bindgen(js_name = readExport, unchecked_return_type = "ExportContents")]
pub fn read_export(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<JsValue, JsValue> {
    let export = format::export::read(&Argument("export", text).text()?).map_err(js::error)?;
    let games = export.games.iter().map(|(id, game)| js::array([id, &format::save::write(game)]));
    Ok(Object::new()
        .with("settings", js::array(export.settings.iter().map(|(name, to)| js::array([name, to]))))
        .with("games", js::array(games))
        .with("records", format::records::write(&export.records))
        .with("daily", format::daily::write(&export.daily))
        .into())
}
