import { crc32 } from "node:zlib";

/**
 * What `importData` takes for a player who has three stars on the Journey's first so many levels.
 * @param {number} levels
 */
export function journeyExport(levels) {
  const rows = Array.from({ length: levels }, (_, at) => `row=level/${at + 1} stars=3 score=1`);
  const text = ["popstar-export 4", ...rows].join(" ");
  return `${text} check=${crc32(text)}`;
}
