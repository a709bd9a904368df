/**
 * The address of one of the site's files, in the same version as the running script.
 * @param {string} name
 */
export function siteFile(name) {
  return new URL(name, import.meta.url).href;
}

/**
 * Rejects unless the host gives the file.
 * @param {string} name
 * @param {RequestInit} [options]
 */
export async function fetchFile(name, options) {
  const response = await fetch(siteFile(name), options);
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response;
}
