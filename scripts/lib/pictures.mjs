/** What scripts/store-pictures.mjs takes. No player's browser needs these to play. */
export const PICTURES = {
  preview: { src: "pictures/preview.jpg", width: 1200, height: 630 },
  play: { src: "pictures/play.jpg", width: 540, height: 960 },
  home: { src: "pictures/home.jpg", width: 540, height: 960 },
  desktop: { src: "pictures/desktop.jpg", width: 1024, height: 640 },
};
