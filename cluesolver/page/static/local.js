// Small values in web storage, which some browsers refuse. Every name carries the page's folder.

export const FOLDER = new URL(".", location.href).pathname;

function webStorage(kind) {
  const key = (name) => `cluesolver ${FOLDER} ${name}`;
  return {
    get(name) {
      try {
        return JSON.parse(window[kind].getItem(key(name)));
      } catch {
        return null;
      }
    },
    // Says whether the value was stored.
    set(name, value) {
      try {
        window[kind].setItem(key(name), JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const thisTab = webStorage("sessionStorage");
export const thisDevice = webStorage("localStorage");
