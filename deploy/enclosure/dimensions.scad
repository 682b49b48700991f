// Every size, in millimetres. docs/reference/hardware.md gives the sources.
//   [maker]    from the maker's own drawing or page
//   [reported] from someone else's model or reading of a drawing
//   [measure]  a guess, or differs between sellers: check your part before printing
// The rest are design choices.
//
// X runs across the box, Y from seat 1 (negative) to seat 2, and Z up from the underside.

/* [Printer] */
bed = 220;
fit = 0.3;               // play between parts that slide together
engraving = 0.6;
font = "DejaVu Sans:style=Bold";

/* [Box] */
box = [184, 216];
box_height = 60;         // to the top of the deck; the button wires must clear the Pi
corner_radius = 16;
wall = 2.4;
floor_thickness = 2.4;
deck_thickness = 3;      // snap-in buttons take 3.9 at most [reported]
edge_chamfer = 1.6;
rib = [2.4, 10];         // thickness and depth
rib_y = 55;
foot_diameter = 13;

/* [Screws] */
m3_pilot = 2.6;
m3_clearance = 3.4;
m3_head = 6.4;
m3_length = 10;
m2_5_pilot = 2.1;
m2_pilot = 1.6;
column_diameter = 9;

/* [Buttons] */
button_hole = 24.3;      // 24 [reported], and printed holes shrink
button_body = 23.5;      // [reported]
button_rim = 27.3;       // [reported]
button_plunger = 19.5;   // [reported]
button_nut = 29.5;       // [reported]
button_height = 6;       // [reported]
button_depth = 32;       // from the top of the deck to the tips of the terminals [reported]
button_terminals = 7;    // [measure]
button_wires = [14, 12]; // width of the two connectors, and their reach past the tips [measure]
card_pitch = 31;
card_row_y = 74;
card_arc = 6;            // how much nearer the player the outer cards are
aim_position = [69, 36];

/* [Power button, piezo and regulator] */
power_hole = 12.3;       // [measure]
power_nut = 17;          // across its corners [measure]
power_depth = 30;        // with its wires [measure]
power_z = 28;
piezo_size = [12.2, 6.5]; // diameter and height [measure]
regulator_size = [12.7, 17.8]; // [reported]
regulator_position = [-25, 0];

/* [Display module] */
picture = [55.01, 27.49];    // [maker]
panel_board = [72, 43];      // [reported]
panel_holes = [68, 39];      // [reported]
panel_board_thickness = 1.2; // [measure]
panel_glass = [62.4, 39.2];  // with its metal frame [measure]
panel_glass_height = 4.3;    // above the board; too little cracks the glass [measure]
picture_offset = [0, 2.5];   // from the middle of the board, rightwards and upwards [measure]
panel_plugs = 22;            // jumper plugs and their bend, behind the board [measure]
window_margin = 1.5;

/* [Tower] */
tilt = 60;               // from the horizontal
face_length = 60;        // up the slope
picture_up = 31;         // of the picture's middle, up the slope
ridge = 44;              // between the tops of the two faces, for the plugs
visor = 12;
roof_thickness = 3;
bay_width = 80;
cheek = 8;
groove = 3;
bezel_thickness = 3;

/* [Raspberry Pi] */
pi = "zero";             // [zero, full]
pi_hole_inset = 3.5;     // [maker]
pi_thickness = 1.4;      // [reported]
pi_post = [6, 4];        // diameter and height
pi_wall_gap = 3;         // the audio jack of a Pi 3 or 4 overhangs the board
pi_jumpers = 25;         // plugs on the header and their bend, above the board [measure]
power_plug = [13, 8];    // the plug's moulded body [measure]
finger = [22, 26];       // room to pinch the SD card: across it, and beyond the board

/* [Hidden] */
$fa = 6;
$fs = 0.6;
nudge = 0.01;

// A Pi is measured from the corner between its SD card and its power socket.
is_zero = pi == "zero";
pi_board = is_zero ? [65, 30] : [85, 56];  // [maker] and [reported]
pi_holes = is_zero ? [58, 23] : [58, 49];  // [maker]
pi_power_x = is_zero ? 54 : 11;            // 10.6 on a Pi 3 and 11.2 on a Pi 4 [reported]
pi_card_y = is_zero ? 16.7 : 28;           // [reported]
// Along the wall, where its tall parts fall between the buttons.
pi_origin = [box.x / 2 - wall - pi_wall_gap, is_zero ? -32.5 : -21];
pi_z = floor_thickness + pi_post[1];
power_plug_z = pi_z + pi_thickness + 1.5;

base_height = box_height - deck_thickness;
inside = box - 2 * [wall, wall];
bay_height = face_length * sin(tilt);
face_foot_y = ridge / 2 + face_length * cos(tilt);
tower_foot = [bay_width + 2 * cheek, 2 * face_foot_y + 10];
tower_opening = [bay_width - 6, 2 * face_foot_y - 16];
// The middle of seat 1's pixels, behind the bezel.
picture_centre = [0, -face_foot_y, box_height] + picture_up * [0, cos(tilt), sin(tilt)]
    - bezel_thickness * [0, -sin(tilt), cos(tilt)];
piezo_position = [-aim_position.x, 0];

function corners(size) = [for (x = [-1, 1], y = [-1, 1]) [x * size.x, y * size.y] / 2];

// Seat 1's buttons as [name, x, y], cards in the order of the screen. Seat 2 is a half turn.
buttons = [
    for (i = [-2:2]) [str(i + 3), i * card_pitch, -card_row_y - card_arc * i * i / 4],
    ["LEFT", -aim_position.x, -aim_position.y],
    ["RIGHT", aim_position.x, -aim_position.y],
];
deck_screws = corners(box - [19, 19]);
tower_screws = corners([bay_width + cheek, 60]);
sound_holes = [[0, 0], for (a = [0:60:300]) 4 * [cos(a), sin(a)]];
sound_hole = 2.2;
