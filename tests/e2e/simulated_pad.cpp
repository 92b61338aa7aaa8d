// An Xbox 360 pad for an unmodified program, made with umockdev. Run it under umockdev-wrapper.
// It prints the folder that the program needs as UMOCKDEV_DIR, then takes one command a line:
//
//     plug | unplug | button NUMBER 0|1 | axis NUMBER -32767..32767
//
// It answers "done" once the program has seen the change, so that no tap falls between two polls.

#include <linux/joystick.h>
#include <umockdev.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace {

constexpr const char* devicePath = "/sys/devices/pad/js0";
constexpr const char* deviceRecord = "P: /devices/pad/js0\n"
                                     "N: input/js0\n"
                                     "E: DEVNAME=/dev/input/js0\n"
                                     "E: SUBSYSTEM=input\n"
                                     "E: ID_INPUT_JOYSTICK=1\n"
                                     "E: ID_VENDOR_ID=045e\n"
                                     "E: ID_MODEL_ID=028e\n"
                                     "A: dev=13:0\n";

template <typename Answer>
void answerIoctl(UMockdevIoctlClient* client, const Answer& answer) {
    UMockdevIoctlData* target = umockdev_ioctl_data_resolve(umockdev_ioctl_client_get_arg(client),
                                                            0, sizeof answer, nullptr);
    std::memcpy(target->data, &answer, sizeof answer);
    umockdev_ioctl_client_complete(client, 0, 0);
    g_object_unref(target);
}

gboolean onIoctl(UMockdevIoctlBase* /*handler*/, UMockdevIoctlClient* client, gpointer /*pad*/) {
    constexpr std::array<std::uint8_t, ABS_CNT> axes{ABS_X,  ABS_Y,  ABS_Z,     ABS_RX,
                                                     ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y};
    switch (umockdev_ioctl_client_get_request(client)) {
    case JSIOCGAXES: answerIoctl(client, std::uint8_t{8}); break;
    case JSIOCGBUTTONS: answerIoctl(client, std::uint8_t{11}); break;
    case JSIOCGAXMAP: answerIoctl(client, axes); break;
    case JSIOCGNAME(128): answerIoctl(client, std::to_array("Microsoft X-Box 360 pad")); break;
    default: umockdev_ioctl_client_complete(client, -1, ENOTTY);
    }
    return TRUE;
}

class SimulatedPad {
public:
    SimulatedPad() {
        g_signal_connect(handler_, "handle-ioctl", G_CALLBACK(onIoctl), nullptr);
        g_signal_connect(handler_, "handle-read", G_CALLBACK(onRead), this);
        umockdev_testbed_attach_ioctl(testbed_, "/dev/input/js0", handler_, nullptr);
    }
    ~SimulatedPad() {
        g_object_unref(testbed_);
        g_object_unref(handler_);
    }
    SimulatedPad(const SimulatedPad&) = delete;
    SimulatedPad& operator=(const SimulatedPad&) = delete;

    [[nodiscard]] std::string folder() const {
        gchar* root = umockdev_testbed_get_root_dir(testbed_);
        std::string text = root;
        g_free(root);
        return text;
    }

    [[nodiscard]] bool plug() {
        setPlugged(true);
        // Adding a removed device again trips an assertion in umockdev 0.17.
        if (std::exchange(added_, true))
            umockdev_testbed_uevent(testbed_, devicePath, "add");
        else
            umockdev_testbed_add_from_string(testbed_, deviceRecord, nullptr);
        return send(std::nullopt);
    }

    [[nodiscard]] bool unplug() {
        umockdev_testbed_uevent(testbed_, devicePath, "remove");
        setPlugged(false);
        return awaitReads(1);
    }

    [[nodiscard]] bool send(std::optional<js_event> event) {
        {
            const std::scoped_lock lock(mutex_);
            waiting_ = event;
        }
        // One empty read ends the poll that took the event, and SFML may poll twice in a row.
        return awaitReads(3);
    }

private:
    static gboolean onRead(UMockdevIoctlBase* /*handler*/, UMockdevIoctlClient* client,
                           gpointer pad) {
        static_cast<SimulatedPad*>(pad)->read(client);
        return TRUE;
    }

    void read(UMockdevIoctlClient* client) {
        const std::scoped_lock lock(mutex_);
        if (plugged_ && waiting_) {
            std::memcpy(umockdev_ioctl_client_get_arg(client)->data, &*waiting_, sizeof(js_event));
            umockdev_ioctl_client_complete(client, sizeof(js_event), 0);
            waiting_.reset();
            emptyReads_ = 0;
            return;
        }
        umockdev_ioctl_client_complete(client, -1, plugged_ ? EAGAIN : ENODEV);
        ++emptyReads_;
        wasRead_.notify_one();
    }

    void setPlugged(bool plugged) {
        const std::scoped_lock lock(mutex_);
        plugged_ = plugged;
        emptyReads_ = 0;
    }

    [[nodiscard]] bool awaitReads(int count) {
        std::unique_lock lock(mutex_);
        return wasRead_.wait_for(lock, std::chrono::seconds(30),
                                 [this, count] { return !waiting_ && emptyReads_ >= count; });
    }

    UMockdevTestbed* testbed_ = umockdev_testbed_new();
    UMockdevIoctlBase* handler_ = umockdev_ioctl_base_new();
    bool added_ = false;

    std::mutex mutex_;
    std::condition_variable wasRead_;
    std::optional<js_event> waiting_;
    int emptyReads_ = 0;
    bool plugged_ = false;
};

bool obey(SimulatedPad& pad, const std::string& command) {
    if (command == "plug") return pad.plug();
    if (command == "unplug") return pad.unplug();
    int number = 0;
    std::int16_t value = 0;
    if ((command != "axis" && command != "button") || !(std::cin >> number >> value)) return false;
    const std::uint8_t type = command == "axis" ? JS_EVENT_AXIS : JS_EVENT_BUTTON;
    return pad.send(js_event{0, value, type, static_cast<std::uint8_t>(number)});
}

} // namespace

int main() {
    SimulatedPad pad;
    std::cout << std::unitbuf << pad.folder() << '\n';
    for (std::string command; std::cin >> command;)
        std::cout << (obey(pad, command) ? "done\n" : "failed\n");
}
