// Gamepads for programs that run under umockdev. Prints the folder for their UMOCKDEV_DIR, then obeys lines on standard
// input, answering each with "ok": `plug PAD VENDOR PRODUCT VERSION FIRST`, `unplug PAD`, `send PAD TYPE CODE VALUE`.
// With a FIRST of 0 the pad is laid out like an Xbox 360's. Any other has ten buttons from that code on, and a d-pad
// that is the X and Y axes, from 0 to 255.
#include <errno.h>
#include <linux/input.h>
#include <stdio.h>
#include <string.h>
#include <umockdev.h>
#include <unistd.h>

struct model {
    struct input_id id;
    unsigned first_button;
};

static void set_bits(guint8 *bits, const int *codes) {
    for (; *codes >= 0; codes++) bits[*codes / 8] |= 1 << *codes % 8;
}

static gboolean answer(G_GNUC_UNUSED UMockdevIoctlBase *handler, UMockdevIoctlClient *client, struct model *model) {
    gulong request = umockdev_ioctl_client_get_request(client);
    unsigned number = _IOC_NR(request), size = MIN(_IOC_SIZE(request), 256);
    guint8 reply[256] = {0};
    if (_IOC_TYPE(request) != 'E' || _IOC_DIR(request) != _IOC_READ) {
        umockdev_ioctl_client_complete(client, -1, EINVAL);
        return TRUE;
    }
    if (request == EVIOCGID) {
        memcpy(reply, &model->id, sizeof(struct input_id));
    } else if (number == _IOC_NR(EVIOCGNAME(0))) {
        strcpy((char *)reply, "Virtual pad");
    } else if (model->first_button && number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        for (int index = 0; index < 10; index++) set_bits(reply, (int[]){model->first_button + index, -1});
    } else if (model->first_button && number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        set_bits(reply, (int[]){ABS_X, ABS_Y, -1});
    } else if (model->first_button && number >= _IOC_NR(EVIOCGABS(0))) {
        memcpy(reply, &(struct input_absinfo){.value = 127, .maximum = 255, .flat = 15}, sizeof(struct input_absinfo));
    } else if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        set_bits(reply, (int[]){BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE,
                                BTN_THUMBL, BTN_THUMBR, -1});
    } else if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        set_bits(reply, (int[]){ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y, -1});
    } else if (number >= _IOC_NR(EVIOCGABS(0))) {
        int reach = number >= _IOC_NR(EVIOCGABS(ABS_HAT0X)) ? 1 : 32767;
        memcpy(reply, &(struct input_absinfo){.minimum = -reach, .maximum = reach}, sizeof(struct input_absinfo));
    }
    UMockdevIoctlData *target = umockdev_ioctl_data_resolve(umockdev_ioctl_client_get_arg(client), 0, size, NULL);
    umockdev_ioctl_data_update(target, 0, reply, size);
    umockdev_ioctl_data_unref(target);
    umockdev_ioctl_client_complete(client, 0, 0);
    return TRUE;
}

int main(void) {
    UMockdevTestbed *bed = umockdev_testbed_new();
    char line[80], verb[16];
    setlinebuf(stdout);
    puts(umockdev_testbed_get_root_dir(bed));
    while (fgets(line, sizeof line, stdin)) {
        int pad = 0, type = 0, code = 0, value = 0;
        sscanf(line, "%15s %d %d %d %d", verb, &pad, &type, &code, &value);
        g_autofree char *node = g_strdup_printf("/dev/input/event%d", pad);
        g_autofree char *device = g_strdup_printf("/sys/devices/virtual/input/event%d", pad);
        if (!strcmp(verb, "plug")) {
            struct model *model = g_new0(struct model, 1);
            struct input_id *id = &model->id;
            id->bustype = BUS_USB;
            sscanf(line, "%*s %*d %hx %hx %hx %x", &id->vendor, &id->product, &id->version, &model->first_button);
            UMockdevIoctlBase *handler = umockdev_ioctl_base_new();
            g_signal_connect(handler, "handle-ioctl", G_CALLBACK(answer), model);
            g_autofree char *record = g_strdup_printf(
                "P: %s\nN: %s\nA: dev=13:%d\nE: DEVNAME=%s\nE: SUBSYSTEM=input\nE: ID_INPUT_JOYSTICK=1\n",
                device + strlen("/sys"), node + strlen("/dev/"), 300 + pad, node);
            if (!umockdev_testbed_attach_ioctl(bed, node, handler, NULL)) return 1;
            if (!umockdev_testbed_add_from_string(bed, record, NULL)) return 1;
        } else if (!strcmp(verb, "unplug")) {
            // As with a real pad, it cannot be opened any more by the time that udev tells of it.
            g_autofree char *file = g_strconcat(umockdev_testbed_get_root_dir(bed), node, NULL);
            if (unlink(file)) return 1;
            umockdev_testbed_uevent(bed, device, "remove");
            umockdev_testbed_remove_device(bed, device);
        } else {
            struct input_event events[] = {{.type = type, .code = code, .value = value}, {.type = EV_SYN}};
            if (write(umockdev_testbed_get_dev_fd(bed, node), events, sizeof events) < 0) return 1;
        }
        puts("ok");
    }
    g_object_unref(bed);
}
