// Everything about reading that needs no engine. It is a classic script, so that it runs from file:// too.
import { connectContentsMenu } from "./contents";
import { connectTabKey } from "./keyboard";
import { connectLevelSwitch } from "./level";
import { connectNotes } from "./notes";
import { connectOffline } from "./offline";
import { connectPlace } from "./place";
import { connectPrinting } from "./print";
import { connectThemeButton } from "./theme";

connectLevelSwitch();
connectThemeButton();
connectPlace();
connectNotes();
connectContentsMenu();
connectTabKey();
connectPrinting();
connectOffline();
