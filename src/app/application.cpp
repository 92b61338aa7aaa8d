#include "app/application.hpp"

#include "app/screens/lab/lab_scene.hpp"
#include "app/screens/online/room_scene.hpp"
#include "app/screens/play/play_scene.hpp"
#include "app/screens/replays/replay_scene.hpp"
#include "app/screens/settings/pad_setup_scene.hpp"
#include "app/screens/title/title_scene.hpp"
#include "app/shell/context.hpp"

namespace kickwell::app {

void openFirstScenes(Context& context, const Launch& launch) {
    context.makePadSetup = [&context](Device pad) { return makePadSetupScene(context, pad); };
    if (launch.into == Launch::Into::Game &&
        !context.chooseGameRules(launch.prefersModeRuleset ? "" : launch.rules))
        throw json::Error(context.gameRules.problems());
    context.scenes.push(makeTitleScene(context));
    // The title sees to this when it is shown, which it may never be.
    if (launch.into != Launch::Into::Title || launch.replay)
        context.worker.run([&store = context.store] { store.countCutOffGames(); });
    if (launch.into == Launch::Into::Game)
        context.scenes.push(
            makePlayScene(context, {.seed = launch.seed, .standInLevel = launch.botLevel}));
    if (launch.replay) context.scenes.push(makeReplayScene(context, *launch.replay));
    if (launch.into == Launch::Into::Lab) context.scenes.push(makeLabScene(context));
    const auto parsed = net::parseInvitation(launch.invitation);
    const auto* invitation = std::get_if<net::Invitation>(&parsed);
    if (Network* network = networkOf(context.platform); network != nullptr && invitation != nullptr)
        context.scenes.push(makeRoomScene(context, *network,
                                          {invitation->address, invitation->code, launch.watches}));
}

} // namespace kickwell::app
