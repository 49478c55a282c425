#!/usr/bin/env bash
# Records the README's animation from the real editor: paint, findings, play. Called by ./run animation.
# The places that it clicks are those of a first start at 1280×720.
set -euo pipefail

scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$scratch"' EXIT
Xvfb -displayfd 3 -screen 0 1280x720x24 -fbdir "$scratch" 3>"$scratch/display" 2>/dev/null &
until [[ -s $scratch/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY
env -i DISPLAY="$DISPLAY" HOME="$scratch" ALSOFT_DRIVERS=null build/bin/brickyard-editor &
xdotool search --sync --onlyvisible --name Brickyard >/dev/null

frames=()
# frame HUNDREDTHS [WAIT]: waits for the window to catch up, then keeps it on show for that long.
frame() {
    sleep "${2:-0.25}"
    cp "$scratch/Xvfb_screen0" "$scratch/${#frames[@]}.xwd"
    frames+=(-delay "$1" "$scratch/${#frames[@]}.xwd")
}

to_cell() {
    xdotool mousemove $((323 + $1 * 66)) $((148 + $2 * 33))
}

# stroke SWATCH ROW FIRST_COLUMN: paints from that column to the middle, which the mirror completes.
stroke() {
    xdotool mousemove $((985 + $1 * 30)) 382 click 1
    to_cell "$3" "$2"
    xdotool mousedown 1
    for ((column = $3; column <= 4; column++)); do
        to_cell "$column" "$2"
        frame 6
    done
    xdotool mouseup 1
    frame 35 1
}

xdotool mousemove 935 465 sleep 1 click 1 key ctrl+n x
frame 50 1
stroke 9 1 3
stroke 8 2 2
stroke 7 3 1
stroke 6 4 0
xdotool key 2
stroke 5 5 1
xdotool key 1 mousemove 1064 524 click 1
stroke 3 6 4
xdotool mousemove 586 495 key alt+1
frame 160 2
xdotool key alt+3
frame 160 1
xdotool key alt+3 F5 F6
for _ in {1..75}; do
    frame 8 0.08
done

convert -loop 0 "${frames[@]}" +dither -layers OptimizeFrame -layers OptimizeTransparency docs/images/editor.gif
