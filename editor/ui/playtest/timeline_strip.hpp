#pragma once

namespace brickyard {

class PlayMode;

float timelineStripHeight();

/// The track to scrub on, and the play-test's controls under it.
void drawTimelineStrip(PlayMode& mode);

} // namespace brickyard
