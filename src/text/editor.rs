//! The editor, its cells, and "My levels".

use super::{Language, Phrase};
use crate::rules::Cell;

phrases! { TOOLS: 72 px, 2 lines;
    PEN = "Shape:\nfreehand", "Form:\nfrei";
    BOXES = "Shape:\nbox", "Form:\nRechteck";
    ERASER_OFF = "Eraser:\noff", "Radierer:\naus";
    ERASER_ON = "Eraser:\non ✓", "Radierer:\nan ✓";
    UNDO = "←\nUndo", "←\nRückgängig";
    REDO = "→\nRedo", "→\nErneut";
    FLY = "▶\nFly it", "▶\nFliegen";
    PROVE = "Can it\nbe won?", "Ist es zu\nschaffen?";
    MENU = "Menu", "Menü";
    BAR_UP = "↑", "↑";
    BAR_DOWN = "↓", "↓";
    CANCEL = "Cancel", "Abbrechen";
}

phrases! { BUTTONS: 172 px, 1 lines;
    MAKE_A_LEVEL = "Make a level", "Level bauen";
    MY_LEVELS = "My levels", "Meine Level";
    EDIT_THIS = "Edit this level", "Level bearbeiten";
    TO_EDITOR = "Back to the editor", "Zurück zum Editor";
    TO_EDITOR_BY_KEY = "F2: back to the editor", "F2: zurück zum Editor";
    EDITOR = "Editor", "Editor";
    CHOOSE_CELL = "What to paint", "Was malst du?";
    GO_ON_PAINTING = "Go on painting", "Weitermalen";
    NAME_AND_SETTINGS = "Name and settings", "Name und Einstellungen";
    SAVE = "Save", "Speichern";
    SAVE_COPY = "Save a copy in My levels", "Kopie in Meine Level";
    COPY_LINK = "Copy link", "Link kopieren";
    COPY_CODE = "Copy code", "Code kopieren";
    DOWNLOAD = "Download as .txt", "Als .txt herunterladen";
    CLEAR = "Erase everything", "Alles ausradieren";
    LEAVE = "Leave the editor", "Editor verlassen";
    LEAVE_ANYWAY = "Leave and lose it", "Verlassen und verwerfen";
    OVERWRITE = "Overwrite it", "Überschreiben";
    MEND = "Disable the bad line", "Fehlerzeile abschalten";
    OK = "OK", "OK";
    DELETE = "Delete", "Löschen";
    DELETE_FOR_GOOD = "Yes, delete it for good", "Ja, endgültig löschen";
    MY_LEVEL = "My level", "Mein Level";
}

phrases! { CARDS: 130 px, 1 lines;
    NEW_LEVEL = "New level", "Neues Level";
    PASTE = "Paste a code", "Code einfügen";
    OPEN_FILE = "Open a file", "Datei öffnen";
    UNSAVED_DRAFT = "Unsaved draft", "Entwurf";
    MADE_BY_YOU = "Made by you", "Von dir gebaut";
    RECEIVED = "Received", "Erhalten";
    UNREADABLE = "Cannot be read", "Nicht lesbar";
    UNFINISHED = "✗ Unfinished", "✗ Unfertig";
    WITH_GHOST = "Ghost: {} s", "Geist: {} s";
    PAGE = "Page {} of {}", "Seite {} von {}";
}

phrases! { LINES: 620 px, 1 lines;
    PAINT_BY_KEY = "Drag: paint  ·  Right button: erase  ·  Tab: tools  ·  F2: fly  ·  Menu: name, fares, fuel",
        "Ziehen: malen  ·  Rechts: radieren  ·  Tab: Leiste  ·  F2: fliegen  ·  Menü: Name, Fahrten, Tank";
    PAINT_BY_PAD = "A: paint  ·  X: erase  ·  Y: undo  ·  LT RT: cell  ·  RB: tools  ·  Select: fly  ·  B: menu",
        "A: malen  ·  X: radieren  ·  Y: zurück  ·  LT RT: Feld  ·  RB: Leiste  ·  Select: fliegen  ·  B: Menü";
    PAINT_BY_TOUCH = "One finger paints, two zoom. The first button chooses what to paint.",
        "Ein Finger malt, zwei zoomen. Der erste Knopf wählt, was du malst.";
    WON_WITH_CARE = "✓ Yes! The autopilot wins in {} s, flying with care.", "✓ Ja! Der Autopilot schafft es vorsichtig in {} s.";
    WON_BY_DARING = "✓ Yes, in {} s, but the autopilot had to take risks.", "✓ Ja, in {} s, aber der Autopilot musste viel wagen.";
    WON_BY_YOU = "✓ It can be won: you did it in {} s.", "✓ Es ist zu schaffen: Du hast {} s gebraucht.";
    WON_EARLIER = "✓ It can be won: the autopilot did it in {} s.", "✓ Es ist zu schaffen: Der Autopilot hat {} s gebraucht.";
    NOT_COPIED = "The clipboard cannot be reached, so nothing was copied.", "Die Zwischenablage ist nicht erreichbar, nichts wurde kopiert.";
    FIX_IT_FIRST = "The level cannot be flown yet.", "Das Level ist noch nicht fliegbar.";
    NOTHING_TO_UNDO = "Nothing to undo", "Nichts rückgängig zu machen";
    NOTHING_TO_REDO = "Nothing to redo", "Nichts zu wiederholen";
    WORK_IS_BACK = "Your unsaved work is back.", "Deine ungespeicherte Arbeit ist wieder da.";
    SAVED_AS = "✓ Saved as {}", "✓ Gespeichert als {}";
    SAVED_IN_BROWSER = "✓ Saved in My levels, in this browser.", "✓ In Meine Level gespeichert, in diesem Browser.";
    NOT_SAVED = "Not saved: {} ({})", "Nicht gespeichert: {} ({})";
    NO_ROOM_TO_KEEP = "The storage is full, so your work is not kept. You can still share it.",
        "Der Speicher ist voll, deine Arbeit wird nicht gesichert. Teilen kannst du sie.";
    NO_WAY_TO_KEEP = "Saving is blocked here, so your work is not kept. You can still share it.",
        "Speichern ist hier gesperrt, deine Arbeit wird nicht gesichert. Teilen kannst du sie.";
    NOT_DELETED = "It cannot be deleted: the storage is blocked.", "Löschen geht nicht: Der Speicher ist gesperrt.";
    COPIED_ALONE = "Copied, with no ghost: nobody has won this level yet.", "Kopiert, ohne Geist: Noch hat niemand dieses Level geschafft.";
}

phrases! { PARAGRAPHS: 386 px, 5 lines;
    NO_CHANGES = "No unsaved changes", "Keine ungespeicherten Änderungen";
    NOT_SAVED_YET = "Not saved yet", "Noch nicht gespeichert";
    SHORTCUTS = "Type a cell's character, such as # or 2, to pick it.\nHold Enter and use the arrows to drag.\nCtrl+Z: undo  ·  Ctrl+Y: redo\nCtrl+S: save  ·  Ctrl+C: share",
        "Tipp das Zeichen eines Feldes, etwa # oder 2.\nZum Ziehen Enter halten und Pfeile drücken.\nStrg+Z: rückgängig  ·  Strg+Y: erneut\nStrg+S: speichern  ·  Strg+C: teilen";
    CHANGED_MEANWHILE = "The saved level has changed since you opened it. If you overwrite it, those changes are lost.",
        "Das gespeicherte Level wurde inzwischen geändert. Überschreibst du es, gehen diese Änderungen verloren.";
    WOULD_BE_LOST = "The storage is full or blocked. If you leave now, your unsaved work is lost.",
        "Der Speicher ist voll oder gesperrt. Gehst du jetzt, geht deine ungespeicherte Arbeit verloren.";
    ERASE_QUESTION = "Erase the whole grid? Undo brings it back, and unsaved work stays in My levels as a draft.",
        "Das ganze Raster ausradieren? Rückgängig holt es zurück, und Ungespeichertes bleibt als Entwurf in Meine Level.";
    NOTHING_HERE = "Levels that you make or receive are kept here.", "Hier landen die Level, die du baust oder bekommst.";
}

/// A cell's name, in which `{}` is its character, and what it does.
#[rustfmt::skip]
fn cell_texts(cell: Cell) -> (&'static [&'static str; 2], [&'static str; 2]) {
    let block = ["A block. The taxi can land on top of it.", "Ein Block. Oben kann das Taxi landen."];
    match cell {
        Cell::Empty => (&["Space", "Leere"],
            ["Nothing: the taxi flies here.", "Nichts: Hier fliegt das Taxi."]),
        Cell::Rock => (&["Rock", "Fels"], block),
        Cell::Start => (&["Taxi", "Taxi"],
            ["Where the taxi starts. Put it right above the ground.", "Hier startet das Taxi. Setz es direkt über den Boden."]),
        Cell::Guest => (&["Guest", "Gast"],
            ["The guest waits here. Put them right above the ground.", "Hier wartet der Gast. Setz ihn direkt über den Boden."]),
        Cell::Goal => (&["Goal", "Ziel"],
            ["The guest wants to go here. Put it right above the ground.", "Hierher will der Gast. Setz es direkt über den Boden."]),
        Cell::Steel => (&["Steel", "Stahl"], block),
        Cell::Glass => (&["Glass", "Glas"], block),
        Cell::BackWall => (&["Back wall", "Rückwand"],
            ["Only scenery: the taxi flies past it.", "Nur Kulisse: Das Taxi fliegt daran vorbei."]),
        Cell::Pad(_) => (&["Pad {}", "Platz {}"],
            ["A stop for more fares. Put it right above the ground.", "Ein Halt für weitere Fahrten. Setz ihn direkt über den Boden."]),
        Cell::FuelPad => (&["Fuel pad", "Tankstelle"],
            ["A block that fills the tank of a taxi that lands on it.", "Ein Block, der ein gelandetes Taxi auftankt."]),
        Cell::Mine => (&["Mine", "Mine"],
            ["It hangs still, and must not be touched.", "Sie hängt still und darf nicht berührt werden."]),
        Cell::Meteor => (&["Meteor", "Meteor"],
            ["It flies through here in a straight line, again and again.", "Er fliegt immer wieder geradeaus hier durch."]),
        Cell::Wind(_) => (&["Wind", "Wind"],
            ["It pushes the taxi this way. Paint a whole area.", "Er schiebt das Taxi in diese Richtung. Mal eine ganze Fläche."]),
        Cell::Well => (&["Gravity well", "Schlund"],
            ["It pulls the taxi in, and its core is deadly.", "Er zieht das Taxi an, und sein Kern ist tödlich."]),
        Cell::Teleporter(_) => (&["Teleporter", "Teleporter"],
            ["Paint two of a kind: the taxi flies into one and out of the other.", "Mal zwei gleiche: Das Taxi fliegt in den einen und kommt aus dem anderen."]),
        Cell::Switch(_) => (&["Switch {}", "Schalter {}"],
            ["When the taxi brushes a switch, the doors of its colour open.", "Streift das Taxi einen Schalter, öffnen sich die Türen seiner Farbe."]),
        Cell::GATE => (&["Exit", "Ausgang"],
            ["Paint it at the edge: the last fare opens it, and the taxi flies out.", "Mal ihn an den Rand: Nach der letzten Fahrt geht es dort hinaus."]),
        Cell::Door(_) => (&["Door {}", "Tür {}"],
            ["It blocks the way until the taxi brushes a switch of its colour.", "Sie sperrt den Weg, bis das Taxi einen Schalter ihrer Farbe streift."]),
        Cell::Laser(_) => (&["Laser", "Laser"],
            ["Paint a line: it rests, warns and fires by turns.", "Mal eine Linie: Sie ruht, warnt und feuert im Wechsel."]),
        Cell::Spring => (&["Spring", "Feder"],
            ["It throws the taxi back, however fast that comes.", "Sie wirft das Taxi zurück, egal wie schnell es kommt."]),
        Cell::Axle => (&["Axle", "Achse"],
            ["A block that a group can turn round.", "Ein Block, um den sich eine Gruppe drehen kann."]),
        Cell::Group(_) => (&["Group {}", "Gruppe {}"],
            ["Blocks that can move. Say how under Menu, Name and settings.", "Blöcke, die sich bewegen können. Wie, steht im Menü bei den Einstellungen."]),
        #[allow(unreachable_patterns)] // so that a new kind of cell can be tried out without words
        _ => (&["{}", "{}"], if cell.is_solid() { block } else { ["", ""] }),
    }
}

pub fn cell_name(cell: Cell, language: Language) -> String {
    language.fill(Phrase(cell_texts(cell).0), &[&cell.to_char()])
}

pub fn cell_hint(cell: Cell, language: Language) -> &'static str {
    cell_texts(cell).1[language as usize]
}
