import { App } from "./app.ts";
import { showOffline } from "./footer.ts";

new App().start();
showOffline();
