// Checks that a WASM module uses only the instructions that the floor's browsers have.
import binaryen from "binaryen";
import { browsersWithout } from "./support.mjs";

const { Features } = binaryen;
/** By their names in the data. Whatever is not listed is refused. */
const FEATURES = {
  "bulk-memory-operations": Features.BulkMemory | Features.BulkMemoryOpt,
  "fixed-width-SIMD": Features.SIMD128,
  "multi-value": Features.Multivalue,
  "non-trapping-float-to-int-conversions": Features.NontrappingFPToInt,
  "reference-types": Features.ReferenceTypes | Features.CallIndirectOverlong,
  "sign-extension-operations": Features.SignExt,
  "api.Global": Features.MutableGlobals,
};

const ALLOWED = Object.entries(FEATURES)
  .filter(([name]) => browsersWithout(`webassembly.${name}`).length === 0)
  .reduce((all, [, feature]) => all | feature, Features.MVP);

/**
 * Binaryen prints the reason if it does not.
 * @param {Uint8Array} bytes
 */
export function fitsFloor(bytes) {
  const module = binaryen.readBinary(bytes);
  try {
    module.setFeatures(ALLOWED);
    return Boolean(module.validate());
  } finally {
    module.dispose();
  }
}
