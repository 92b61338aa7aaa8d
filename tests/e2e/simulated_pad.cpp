// An 8BitDo Ultimate as Linux's xpad driver shows it, made with umockdev for an unmodified program.
// Run it under umockdev-wrapper. It prints the folder that the program needs as UMOCKDEV_DIR, then
// takes one command a line, with the codes of linux/input-event-codes.h:
//
//     plug | unplug | button CODE 0|1 | axis CODE VALUE
//
// It answers "done" once the program has seen the change, and to unplug at once.

#include <linux/input.h>
#include <umockdev.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <iostream>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr const char* devicePath = "/sys/devices/pad/event0";
constexpr const char* deviceNode = "/dev/input/event0";
constexpr const char* deviceRecord = "P: /devices/pad/event0\n"
                                     "N: input/event0\n"
                                     "E: DEVNAME=/dev/input/event0\n"
                                     "E: SUBSYSTEM=input\n"
                                     "E: ID_INPUT_JOYSTICK=1\n"
                                     "A: dev=13:64\n";

using Bytes = std::vector<std::uint8_t>;

template <typename Value>
Bytes bytesOf(const Value& value) {
    Bytes bytes(sizeof value);
    std::memcpy(bytes.data(), &value, sizeof value);
    return bytes;
}

Bytes bitsOf(std::initializer_list<unsigned> codes) {
    Bytes bytes(KEY_CNT / 8);
    for (const unsigned code : codes) bytes.at(code / 8) |= 1U << (code % 8);
    return bytes;
}

input_absinfo rangeOf(unsigned axis) {
    if (axis >= ABS_HAT0X) return {.minimum = -1, .maximum = 1};
    if (axis == ABS_Z || axis == ABS_RZ) return {.maximum = 255};
    return {.minimum = -32768, .maximum = 32767};
}

std::optional<Bytes> answerTo(unsigned long request) {
    if (_IOC_TYPE(request) != 'E') return std::nullopt;
    const unsigned number = _IOC_NR(request);
    if (number >= _IOC_NR(EVIOCGABS(0))) return bytesOf(rangeOf(number - _IOC_NR(EVIOCGABS(0))));
    switch (number) {
    case _IOC_NR(EVIOCGID): return bytesOf(input_id{BUS_USB, 0x2dc8, 0x3106, 0x0114});
    case _IOC_NR(EVIOCGNAME(0)): return bytesOf("8BitDo Ultimate Wireless Controller");
    case _IOC_NR(EVIOCGBIT(0, 0)): return bitsOf({EV_SYN, EV_KEY, EV_ABS});
    case _IOC_NR(EVIOCGBIT(EV_KEY, 0)):
        return bitsOf({BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE,
                       BTN_THUMBL, BTN_THUMBR});
    case _IOC_NR(EVIOCGBIT(EV_ABS, 0)):
        return bitsOf({ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y});
    default: return Bytes{};
    }
}

gboolean onIoctl(UMockdevIoctlBase* /*handler*/, UMockdevIoctlClient* client, gpointer /*pad*/) {
    const unsigned long request = umockdev_ioctl_client_get_request(client);
    std::optional<Bytes> answer = answerTo(request);
    if (!answer) {
        umockdev_ioctl_client_complete(client, -1, ENOTTY);
        return TRUE;
    }
    answer->resize(_IOC_SIZE(request));
    UMockdevIoctlData* target = umockdev_ioctl_data_resolve(umockdev_ioctl_client_get_arg(client),
                                                            0, answer->size(), nullptr);
    std::memcpy(target->data, answer->data(), answer->size());
    umockdev_ioctl_client_complete(client, 0, 0);
    g_object_unref(target);
    return TRUE;
}

class SimulatedPad {
public:
    SimulatedPad() {
        g_signal_connect(handler_, "handle-ioctl", G_CALLBACK(onIoctl), nullptr);
        g_signal_connect(handler_, "handle-read", G_CALLBACK(onRead), this);
        umockdev_testbed_attach_ioctl(testbed_, deviceNode, handler_, nullptr);
        std::filesystem::create_directories(folder() + "/dev/input");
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
        // In a container, SDL watches the folder instead of udev.
        std::filesystem::permissions(folder() + deviceNode, std::filesystem::perms::owner_all);
        return send(std::nullopt);
    }

    /// There is nothing to wait for: a program that hears of the removal first never reads again.
    void unplug() {
        umockdev_testbed_uevent(testbed_, devicePath, "remove");
        setPlugged(false);
    }

    [[nodiscard]] bool send(std::optional<input_event> event) {
        {
            const std::scoped_lock lock(mutex_);
            waiting_ = event;
        }
        // One empty read ends the poll that took the event, and a new pad is read once as it is
        // opened.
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
            std::memcpy(umockdev_ioctl_client_get_arg(client)->data, &*waiting_,
                        sizeof(input_event));
            umockdev_ioctl_client_complete(client, sizeof(input_event), 0);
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
    std::optional<input_event> waiting_;
    int emptyReads_ = 0;
    bool plugged_ = false;
};

bool obey(SimulatedPad& pad, const std::string& command) {
    if (command == "plug") return pad.plug();
    if (command == "unplug") {
        pad.unplug();
        return true;
    }
    input_event event{.type = EV_KEY};
    if (command == "axis") event.type = EV_ABS;
    if ((command != "axis" && command != "button") || !(std::cin >> event.code >> event.value))
        return false;
    return pad.send(event);
}

} // namespace

int main() {
    SimulatedPad pad;
    std::cout << std::unitbuf << pad.folder() << '\n';
    for (std::string command; std::cin >> command;)
        std::cout << (obey(pad, command) ? "done\n" : "failed\n");
}
