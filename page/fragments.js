/**
 * Help files are fragments. Some hosts answer a missing one with index.html, and call that success.
 * @param {string} text
 */
export function isWholePage(text) {
  return /<(!doctype|html|body)\b/i.test(text);
}
