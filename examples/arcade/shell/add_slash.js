// Some servers give a folder's page at its address without the last slash, where
// relative links start one level too high. A redirect could loop on those servers.
if (!/\/$|\/index$|\.html?$/.test(location.pathname)) {
  const { pathname, search, hash } = location;
  history.replaceState(history.state, "", `${pathname}/${search}${hash}`);
}
