// The pictures for docs/build/handheld.md.

module shown_front() {
    color("#f1ede2") printed("pad-front") pad_front();
    color("#39404e") between(pad_top - engraving, pad_top - 0.1) pad_labels();
}

module shown_caps(colour) {
    color(colour) at_each(card_buttons) printed("card-cap") card_cap();
    each_arrow() {
        color("#ffc933") printed("arrow-cap") arrow_cap();
        color("#39404e") translate([0, 0, pad_top + arrow_cap_proud - engraving])
            linear_extrude(engraving - 0.1) arrow_label();
    }
}

module shown_module() {
    translate(middle(named(pad_parts, "DS1"))) {
        color("#2457a6") between(display_gap, display_gap + panel_board_thickness)
            square(panel_board, center = true);
        color("#0b0c10") between(display_gap + 1, pad_glass_z) square(panel_glass, center = true);
    }
}

module shown_pad(colour, hand) {
    shown_front();
    shown_caps(colour);
    color("#6f7f9e") printed("pad-back") pad_back();
    shown_module();
    color("#d9f6ff") translate(pad_picture) between(pad_glass_z, pad_glass_z + 0.1)
        sample_hand(hand);
    envelope(named(pad_parts, "J1"));
    pad_plug();
}

module shown_lid() {
    color("#f1ede2") printed("hub-lid") hub_lid();
    color("#39404e") between(hub_top - engraving, hub_top - 0.1) hub_labels();
}

module shown_power_cap() {
    color("#39404e") translate(hub_button) printed("power-cap") power_cap();
}

module shown_hub() {
    shown_lid();
    shown_power_cap();
    color("#6f7f9e") printed("hub-base") hub_base();
    hub_board();
    hub_pi();
    hub_plugs();
}

// The ribbons are drawn far shorter than they are.
module assembled() {
    shown_hub();
    for (x = [-1, 1]) translate([x * 108, -32, hub_bottom - pad_bottom]) {
        shown_pad(x < 0 ? "#ff5a47" : "#2fb4ff", x < 0 ? "893KA" : "J5426");
        color("#b7bcc4") between(pad_bottom, pad_bottom + 1) {
            translate([-10, 8]) square([20, 27]);
            mirror([x > 0 ? 1 : 0, 0]) translate([40, 35]) intersection() {
                difference() {
                    circle(50);
                    circle(30);
                }
                translate([-50, 0]) square(50);
            }
            translate([-x * 53, 75]) square([27, 20], center = true);
        }
        color("#b7bcc4") between(pad_bottom, 4) translate([-10, 8]) square([20, 1]);
        color("#b7bcc4") between(pad_bottom, 20) translate([-x * 66.5, 75])
            square([1, 20], center = true);
    }
}

module pad_exploded() {
    translate([0, 0, 105]) shown_front();
    translate([0, 0, 62]) shown_caps("#ff5a47");
    pad_board();
    shown_module();
    translate([0, 0, -55]) color("#6f7f9e") printed("pad-back") pad_back();
    translate([0, 0, -85]) pad_screws();
}

module hub_exploded() {
    translate([0, 0, 100]) lid_screws();
    translate([0, 0, 72]) shown_lid();
    translate([0, 0, 40]) shown_power_cap();
    translate([0, 0, 28]) stack_screws();
    hub_board();
    translate([0, 0, -20]) color("#ffc933") hub_spacers();
    translate([0, 0, -34]) hub_pi();
    translate([0, 0, -80]) color("#6f7f9e") printed("hub-base") hub_base();
}
