// Some hosts show the page at /site, from where none of the files in /site/ can be found.
// This is printed into the page, since it could not be found either.
addEventListener("error", ({ target }) => {
  const address = new URL(location.href);
  const wasTried = /[#&]slash$/.test(address.hash); // the host has taken the slash off again
  if (!(target instanceof HTMLScriptElement) || /(\/|\.html)$/.test(address.pathname) || wasTried) return;
  address.pathname += "/";
  address.hash += address.hash ? "&slash" : "#slash"; // a link may carry something there
  location.replace(address);
}, true);
