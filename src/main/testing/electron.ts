// electron-store needs nothing from Electron once it is given a folder.
export default {}
