"""Gives the real ZHA a radio that passes its frames to the lab's simulated devices, in place of an EZSP stick."""

import asyncio
import itertools
import json
import os
import sys
from urllib.parse import urlsplit

sys.path.append(os.path.join(os.environ["ATTEST_HUB_LAB"], "zha"))

import zigpy.config
import zigpy.types as t
from zha.application.const import RadioType
from zigpy.application import ControllerApplication
from zigpy.exceptions import DeliveryError
from zigpy.zdo.types import LogicalType, NodeDescriptor

from . import inverted  # noqa: F401

# Home Assistant's diagnostics import this name, which came with a later zigpy than the lab has.
zigpy.config.CONF_BLOCKED_DEVICES = "blocked_devices"

COORDINATOR = {"ieee": "0x00000000000000ff", "address": 0, "endpoints": [1], "deviceType": 5, "clusters": {}}
HOME_AUTOMATION = 260


class Radio(ControllerApplication):
    def __init__(self, config):
        super().__init__({**config, "ota": {"enabled": False}, "topology_scan_enabled": False})
        self.deliveries = {}
        self.ids = itertools.count()
        self.writer = None

    async def connect(self):
        air = urlsplit(self.config["device"]["path"])
        self.reader, self.writer = await asyncio.open_connection(air.hostname, air.port, limit=2**22)
        self.nodes = json.loads(await self.reader.readline())["nodes"]

    async def disconnect(self):
        if self.writer:
            self.writer.close()

    async def load_network_info(self, *, load_devices=False):
        self.state.node_info.ieee = t.EUI64.convert(COORDINATOR["ieee"][2:])
        self.state.node_info.nwk = t.NWK(0)
        self.state.network_info.channel = 15

    async def start_network(self):
        for node in [COORDINATOR, *self.nodes]:
            self.pair(node)
        self.create_task(self.listen())

    def pair(self, node):
        """Leaves what an interview would have left."""
        device = self.add_device(t.EUI64.convert(node["ieee"][2:]), t.NWK(node["address"]))
        device.node_desc = NodeDescriptor(1, 64, 142, 4098, 82, 82, 0, 82, 0)
        if node is COORDINATOR:
            device.node_desc.logical_type = LogicalType.Coordinator
        elif node.get("onBattery"):
            device.node_desc = NodeDescriptor(2, 64, 128, 4098, 82, 82, 0, 82, 0)
        device.manufacturer, device.model = node.get("manufacturer"), node.get("model")
        for number in node["endpoints"]:
            endpoint = device.add_endpoint(number)
            endpoint.profile_id, endpoint.device_type, endpoint.status = HOME_AUTOMATION, node["deviceType"], 1
            for cluster, attributes in node["clusters"].items():
                added = endpoint.add_input_cluster(int(cluster))
                for attribute, value in attributes.items():
                    added.update_attribute(int(attribute), added.attributes[int(attribute)].type(value))
            for cluster in node.get("outClusters", []):
                endpoint.add_output_cluster(cluster)
        device.update_last_seen()
        self.device_initialized(device)

    async def listen(self):
        async for line in self.reader:
            heard = json.loads(line)
            if "id" in heard:
                if not (delivery := self.deliveries.pop(heard["id"])).done():
                    delivery.set_result(heard["delivered"])
                continue
            self.packet_received(
                t.ZigbeePacket(
                    src=t.AddrModeAddress(t.AddrMode.NWK, heard["address"]),
                    src_ep=heard["endpoint"],
                    dst=t.AddrModeAddress(t.AddrMode.NWK, 0),
                    dst_ep=1,
                    profile_id=HOME_AUTOMATION,
                    cluster_id=heard["cluster"],
                    data=t.SerializableBytes(bytes.fromhex(heard["data"])),
                )
            )

    def transmit(self, packet, **to):
        frame = {**to, "cluster": packet.cluster_id, "data": packet.data.serialize().hex()}
        self.writer.write(json.dumps(frame).encode() + b"\n")

    async def send_packet(self, packet):
        if packet.dst.addr_mode == t.AddrMode.Group:
            self.transmit(packet, group=packet.dst.address)
        if packet.dst.addr_mode != t.AddrMode.NWK or packet.dst_ep == 0:
            return
        number = next(self.ids)
        delivery = self.deliveries[number] = asyncio.get_running_loop().create_future()
        self.transmit(packet, id=number, address=packet.dst.address, endpoint=packet.dst_ep)
        if not await delivery:
            raise DeliveryError("no acknowledgement")

    async def ignore(self, *args, **kwargs):
        """The network is formed already, and nothing joins it."""

    add_endpoint = force_remove = permit_ncp = permit_with_link_key = reset_network_info = write_network_info = ignore
    _network_scan = _packet_capture = _packet_capture_change_channel = ignore
    _subscribe_to_multicast_group = _unsubscribe_from_multicast_group = ignore


async def async_setup(hass, config):
    RadioType.ezsp._ctrl_cls = Radio
    return True
