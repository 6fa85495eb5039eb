//! The check of a whole run, for a server.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::args::Argument;
use crate::format::verify::{self, VerifiedRun};
use crate::wasm::js;

/// Room for tens of thousands of levels.
const MAX_RUN_BYTES: usize = 16 << 20;

/// Replays a classic run from one save for each level, or throws an error that names the flaw.
/// It proves the run legal, not that a person played it.
#[wasm_bindgen]
pub fn verify(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] saves: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ seed: string }")] options: JsValue,
) -> Result<Ts<VerifiedRun>, JsValue> {
    let texts = Argument("saves", saves).texts("save", MAX_RUN_BYTES)?;
    let options = Argument("options", options);
    options.check_options(&["seed"])?;
    let seed = options.field("seed").text()?;
    let run = verify::verify(&texts, &seed).map_err(|error| {
        js::coded_error(&error.to_string(), error.flaw.code(), vec![error.number.to_string()])
    })?;
    js::typed(&run)
}
