/** The page's own address, and links that have something for the app after the #. */

/** `Links` in tutor/ui/platform.py. */
export class Links {
  own_address = location.href.split("#")[0];

  /** @param {string} link */
  copy(link) {
    // A plain http address has no `navigator.clipboard`. This way works on both, in answer to a tap.
    const field = Object.assign(document.createElement("textarea"), { value: link, readOnly: true });
    field.style.cssText = "position:fixed;top:0;opacity:0";
    document.body.append(field);
    field.select();
    document.execCommand("copy");
    field.remove();
  }
}

/**
 * Each link is taken out of the address, so that reloading does not open it again and scanning it again does.
 * @param {(link: string) => void} opened
 */
export function listenToLinks(opened) {
  const take = () => {
    if (!location.hash) return;
    const link = location.href;
    history.replaceState(null, "", link.split("#")[0]);
    opened(link);
  };
  addEventListener("hashchange", take);
  take();
}
