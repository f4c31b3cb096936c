// What Python tells the page as it is served: the bundled lists, the named games, the defaults and
// the limits. See page.py.

export const facts = JSON.parse(document.getElementById("facts").textContent);
