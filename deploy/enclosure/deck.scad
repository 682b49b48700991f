// The lid that carries the buttons, the piezo and the tower. Prints face down.

module deck() {
    translate([0, 0, box_height]) difference() {
        union() {
            mirror([0, 0, 1]) shell(deck_thickness);
            under_deck(rib[1]) each_seat() translate([0, -rib_y])
                square([inside.x - 2 * fit, rib[0]], center = true);
            under_deck(piezo_size[1]) translate(piezo_position) difference() {
                circle(d = piezo_size[0] + fit + 3.2);
                circle(d = piezo_size[0] + fit);
            }
        }
        linear_extrude(3 * deck_thickness, center = true) deck_openings();
        at_each(deck_screws) countersunk_hole();
        translate([0, 0, -deck_thickness]) mirror([0, 0, 1])
            at_each(tower_screws) countersunk_hole();
        linear_extrude(2 * engraving, center = true) player_labels();
        translate([0, 0, -deck_thickness]) linear_extrude(2 * engraving, center = true)
            builder_labels();
    }
}

module under_deck(depth) {
    translate([0, 0, -deck_thickness - depth]) linear_extrude(depth + nudge) children();
}

module deck_openings() {
    each_button() circle(d = button_hole);
    rounded(tower_opening, 4);
    translate(piezo_position) at_each(sound_holes) circle(d = sound_hole);
}

module player_labels() {
    each_button() {
        if ($name == "LEFT") translate([0, -20]) rotate(180) circle(4, $fn = 3);
        else if ($name == "RIGHT") translate([0, -20]) circle(4, $fn = 3);
        else translate([0, -19.5]) label($name, 4.5);
    }
}

// From below the buttons run backwards, which is how they get wired in the wrong order.
module builder_labels() {
    each_button() translate([0, len($name) > 1 ? 19 : -19]) mirror([1, 0])
        label(str("S", $seat, " ", $name[0]), 4);
}

// A ten-minute print that tries every hole size before the long prints do.
module fit_test() {
    linear_extrude(deck_thickness) difference() {
        rounded([66, 36], 4);
        translate([-15, 0]) circle(d = button_hole);
        translate([12, 0]) circle(d = power_hole);
        translate([27, 9]) circle(d = m3_pilot);
        translate([27, 0]) circle(d = m2_5_pilot);
        translate([27, -9]) circle(d = m2_pilot);
    }
}
