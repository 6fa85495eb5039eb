/** English keeps the address that installed games know. */
export function manifestName(language: string): string {
  return language === "en" ? "manifest.webmanifest" : `manifest-${language}.webmanifest`;
}
