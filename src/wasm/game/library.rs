//! The stored games, for the page to ask which one is meant.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Game;
use super::args::Argument;
use super::options::{GameOptions, read_request};
use super::profile::Profile;
use crate::format::save;
use crate::profile::{self, GameId};
use crate::wasm::js;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Opening {
    Resume { id: String },
    Begin { options: GameOptions },
}

impl From<profile::Opening<'_>> for Opening {
    fn from(opening: profile::Opening) -> Self {
        match opening {
            profile::Opening::Resume(id) => Self::Resume { id: id.to_string() },
            profile::Opening::Begin(setup) => Self::Begin { options: (&setup).into() },
        }
    }
}

/// Where an imported game goes: see [`profile::Placement`].
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Placement {
    Known { id: String },
    Latest,
    Outrun,
    Forked,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Library(profile::Library);

#[wasm_bindgen]
impl Library {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Call for each game, the most recently played first.
    pub fn push(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<(), JsValue> {
        let saved = save::read_unplayed(&Argument("save", text).text()?).map_err(js::error)?;
        self.0.push(Argument("id", id).game_id()?, saved);
        Ok(())
    }

    /// Where a page that opens with these options leads. `last` is the game that it had open.
    #[wasm_bindgen(js_name = onArrival)]
    pub fn on_arrival(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GameOptions")] options: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] today: JsValue,
        last: Option<String>,
    ) -> Result<Ts<Opening>, JsValue> {
        let (request, today) = (read_request(options)?, Argument("today", today).date()?);
        let last = last.as_deref().and_then(GameId::parse);
        Ok(js::typed(&self.0.on_arrival(&request, last.as_ref(), today).into()))
    }

    /// The latest game that fits these options, else a new one.
    pub fn open(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GameOptions")] options: JsValue,
    ) -> Result<Ts<Opening>, JsValue> {
        Ok(js::typed(&self.0.open(&read_request(options)?).into()))
    }

    /// The id of the game that a new one with these options would end.
    #[wasm_bindgen(js_name = replacedBy)]
    pub fn replaced_by(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GameOptions")] options: JsValue,
        open: Option<String>,
    ) -> Result<Option<String>, JsValue> {
        let open = open.as_deref().and_then(GameId::parse);
        Ok(self.0.replaced_by(&read_request(options)?.setup, open.as_ref()).map(GameId::to_string))
    }

    /// The ids of the games that are of no more use once `game` has begun.
    pub fn surplus(&self, game: &Game) -> Vec<String> {
        self.0.surplus(game.game.setup()).map(GameId::to_string).collect()
    }

    /// Where a game from another device goes. `ours` is this device's profile, before the import.
    pub fn place(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
        game: &Game,
        ours: &Profile,
    ) -> Result<Ts<Placement>, JsValue> {
        let id = Argument("id", id).game_id()?;
        Ok(js::typed(&match self.0.place(&id, &game.game, &ours.0.records) {
            profile::Placement::Known(id) => Placement::Known { id: id.to_string() },
            profile::Placement::Latest => Placement::Latest,
            profile::Placement::Outrun => Placement::Outrun,
            profile::Placement::Forked => Placement::Forked,
        }))
    }

    /// The id of the game to show after an import, of which `latest` was played last.
    #[wasm_bindgen(js_name = afterImport)]
    pub fn after_import(&self, open: &str, latest: Option<String>) -> Option<String> {
        let (open, latest) = (GameId::parse(open)?, latest.as_deref().and_then(GameId::parse));
        Some(self.0.after_import(&open, latest.as_ref()).to_string())
    }

    /// The ids of the games that a player may throw away.
    pub fn discardable(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] today: JsValue,
    ) -> Result<Vec<String>, JsValue> {
        Ok(self.0.discardable(Argument("today", today).date()?).map(GameId::to_string).collect())
    }

    /// The ids of the first games, up to `most`, that a player may want to go back to.
    pub fn waiting(&self, most: usize) -> Vec<String> {
        self.0.waiting().take(most).map(GameId::to_string).collect()
    }
}

#[wasm_bindgen(js_name = isGameId)]
pub fn is_game_id(text: &str) -> bool {
    GameId::parse(text).is_some()
}
