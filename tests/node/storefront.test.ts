import assert from "node:assert/strict";
import { test } from "node:test";
import { previewTags } from "../../scripts/vite/storefront.mjs";

const pictureAt = (siteUrl?: string) =>
  previewTags({ title: "", description: "" }, siteUrl).find((tag) => tag.property === "og:image")
    ?.content;

test("a link preview's picture is at the address that the site's owner gives", () => {
  for (const end of ["", "/", "/index.html"]) {
    assert.equal(
      pictureAt(`https://a.test/game${end}`),
      "https://a.test/game/pictures/preview.jpg",
    );
  }
  assert.equal(pictureAt(undefined), "pictures/preview.jpg");
  assert.throws(() => pictureAt("a.test/game"), /POPSTAR_SITE_URL must be an address/);
});
