//! What is said in flight: by guests, by the HUD, and by the F1 overlay.

phrases! { BUBBLES: 260 px, 1 lines;
    TAXI = "Taxi!", "Taxi!";
    TO_PAD = "Pad {}, please!", "Zu Platz {}, bitte!";
    TO_FLAG = "To the flag, please!", "Zur Flagge, bitte!";
    FOLLOW_ARROW = "To the arrow, please!", "Zum Pfeil, bitte!";
    OUCH = "Ouch! Gently!", "Autsch! Sachte!";
    THANKS = "Thanks.", "Danke.";
    THANKS_A_LOT = "Great ride, thanks!", "Tolle Fahrt, danke!";
    FUEL_LOW = "Fuel is low!", "Tank fast leer!";
    OUT_OF_FUEL = "Out of fuel!", "Tank leer!";
    HOP_LEFT = "← Almost! Hop to the left", "← Fast! Hüpf nach links";
    HOP_RIGHT = "Almost! Hop to the right →", "Fast! Hüpf nach rechts →";
    LIFT_OFF_FIRST = "↑ Lift off first", "↑ Heb zuerst ab";
    GUEST_FIRST = "Pick up the guest first", "Hol zuerst den Gast ab";
}

phrases! { STRIP: 90 px, 1 lines;
    FETCH = "Fetch guest", "Gast abholen";
    FETCH_AT_PAD = "Guest at {}", "Gast bei {}";
    GO_TO_GOAL = "To the goal", "Zum Ziel";
    GO_TO_PAD = "To pad {}", "Zu Platz {}";
    TIP = "Tip", "Trinkgeld";
}

phrases! { INSPECTOR: 125 px, 1 lines;
    TICK = "tick", "Tick";
    X = "x", "x";
    Y = "y", "y";
    SPEED_X = "speed x", "Tempo x";
    SPEED_Y = "speed y", "Tempo y";
    SPEED = "speed", "Tempo";
    LIMIT = "landing limit", "Landegrenze";
    X_TAKEN_BACK = "x taken back", "x vor dem Schritt";
    STILL_HITS = "still in a block?", "noch im Block?";
    YES = "yes", "ja";
    NO = "no", "nein";
}
