// The hood over the two displays, which prints on its roof, and the bezels, which print face down.
// A bezel slides up two grooves and the deck traps it, so another module needs only new bezels.

bezel_width = bay_width + 2 * groove;

module tower() {
    top = bay_height + roof_thickness;
    roof = [tower_foot.x - 2, ridge + 2 * visor];
    difference() {
        translate([0, 0, box_height]) difference() {
            hull() {
                section(tower_foot, 4, 0);
                section(roof, 4, top - edge_chamfer);
                section(roof - 1.6 * [edge_chamfer, edge_chamfer], 3, top - nudge);
            }
            cube([bay_width, box.y, 2 * bay_height], center = true);
            at_each(tower_screws) cylinder(d = m3_pilot, h = 2 * m3_length, center = true);
            translate([0, 0, top - engraving]) linear_extrude(1) roof_labels();
        }
        each_seat() face_slab(bezel_width + 2 * fit, fit / 2, -1, bay_height);
    }
}

module roof_labels() {
    each_seat() {
        translate([0, -11]) label("SPEEDBOX", 9);
        translate([0, -24]) label(str("SEAT ", $seat), 4.5);
    }
}

// Seat 1's sloping face, grown by `play` and cut level at two heights above the deck.
module face_slab(width, play, bottom, top) {
    intersection() {
        at_picture() translate([0, 0, -bezel_thickness / 2])
            cube([width, 2 * face_length, bezel_thickness + 2 * play], center = true);
        translate([-box.x / 2, -box.y / 2, box_height + bottom]) cube([box.x, box.y, top - bottom]);
    }
}

module bezel() {
    window = picture + 2 * [window_margin, window_margin];
    flare = 0.9 * bezel_thickness;  // just steeper than 45 degrees, to print unsupported
    difference() {
        union() {
            face_slab(bezel_width, 0, 0, bay_height - fit);
            each_panel_hole() cylinder(d = 4, h = panel_glass_height + nudge);
        }
        each_panel_hole() translate([0, 0, -1])
            cylinder(d = m2_pilot, h = panel_glass_height + bezel_thickness);
        at_picture() hull() {
            section(window, 0.5, -bezel_thickness - 2 * nudge);
            section(window + 2 * [flare, flare], 0.5 + flare, nudge);
        }
    }
}

// The middle of the front of the module's circuit board.
module at_panel_board() {
    at_picture() translate([-picture_offset.x, -picture_offset.y])
        translate([0, 0, -bezel_thickness - panel_glass_height]) children();
}

module each_panel_hole() {
    at_panel_board() at_each(corners(panel_holes)) children();
}
