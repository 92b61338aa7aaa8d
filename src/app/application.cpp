#include "app/application.hpp"

#include "app/context.hpp"
#include "app/main_loop.hpp"
#include "app/scenes/lab_scene.hpp"
#include "app/scenes/play_scene.hpp"
#include "app/scenes/replay_scene.hpp"
#include "app/scenes/title_scene.hpp"

namespace kickwell::app {

void run(const Launch& launch) {
    Context context{launch.rules, launch.mode};
    context.scenes.push(makeTitleScene(context));
    if (launch.into == Launch::Into::Game)
        context.scenes.push(
            makePlayScene(context, {.seed = launch.seed, .standInLevel = launch.botLevel}));
    if (launch.replay) context.scenes.push(makeReplayScene(context, *launch.replay));
    if (launch.into == Launch::Into::Lab) context.scenes.push(makeLabScene(context));
    MainLoop{context}.run();
}

} // namespace kickwell::app
