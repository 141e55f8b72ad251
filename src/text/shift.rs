//! "Work a shift": its menu, the pay slip, and what is said in a run.

phrases! { SHIFT_BUTTONS: 172 px, 1 lines;
    WORK_A_SHIFT = "Work a shift", "Schicht fahren";
    CLOCK_ON = "Clock on", "Schicht antreten";
    END_RUN = "End this run", "Schicht abbrechen";
    REALLY_END = "Really end it?", "Wirklich abbrechen?";
    GIVE_UP_CAB = "Give up this cab", "Dieses Taxi aufgeben";
    PAY_SLIP = "Pay slip", "Lohnzettel";
    LAST_PAY_SLIP = "Last pay slip", "Letzter Lohnzettel";
}

phrases! { SLIP_WORDS: 150 px, 1 lines;
    BEST_RUNS = "Best runs", "Bestenliste";
    LEVELS_WON = "{} of {} levels", "{} von {} Leveln";
    UNDER_WAY = "Under way: {} of {}", "Unterwegs: {} von {}";
    CABS_LEFT_OVER = "Cabs brought back", "Heile Taxis";
    OUT_OF_CABS = "Out of cabs", "Kein Taxi mehr";
    ENDED_EARLY = "Ended early", "Abgebrochen";
    BEST_RUN = "★ YOUR BEST RUN ★", "★ DEIN BESTER LOHN ★";
    PLACE = "PLACE {}", "PLATZ {}";
    PAID = "PAID", "BEZAHLT";
}

phrases! { SHIFT_LINES: 400 px, 1 lines;
    CAB_LOST = "That cost a cab. You have {} left", "Das hat ein Taxi gekostet. Du hast noch {}";
    LAST_CAB = "This is your last cab!", "Das ist dein letztes Taxi!";
    FLIGHT_RESUMED = "Your flight goes on from where you left it", "Dein Flug geht weiter, wo du ihn verlassen hast";
    MAY_LEAVE = "If you leave, the run waits for you right here.", "Wenn du gehst, wartet die Schicht genau hier auf dich.";
    RUN_SO_FAR = "Level {} of {}  ·  Pay: {}  ·  Cabs: {}", "Level {} von {}  ·  Lohn: {}  ·  Taxis: {}";
    EXTRA_CAB = "★ Your earnings have bought another cab!", "★ Dein Lohn bringt dir ein weiteres Taxi!";
    UNKNOWN_RUNS = "Runs from other versions of these levels, not shown: {}", "Schichten aus anderen Fassungen, nicht gezeigt: {}";
}

phrases! { SHIFT_PARAGRAPHS: 400 px, 2 lines;
    SHIFT_RULES = "{} levels in a row with {} cabs. A crash costs one.\nEvery ${} buys another. Each one left pays ${}.",
        "{} Level am Stück mit {} Taxis. Ein Unfall kostet eins.\nJe ${} gibt es ein neues. Jedes übrige bringt ${}.";
}
