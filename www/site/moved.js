// Sends a link to a chapter that is now on deeper.html there. Without scripts, it lands on the chapter's card.

export function followMovedChapters() {
  function follow() {
    const card = document.getElementById(location.hash.slice(1));
    if (card instanceof HTMLAnchorElement) location.replace(card.href);
  }
  addEventListener("hashchange", follow);
  follow();
}
