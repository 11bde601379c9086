"""An owner's own quirk, for a lamp that says "off" when it is on."""

from zhaquirks.builder import QuirkBuilder
from zhaquirks.clusters import CustomCluster
from zigpy.zcl.clusters.general import OnOff


class InvertedOnOff(CustomCluster, OnOff):
    def _update_attribute(self, attrid, value):
        super()._update_attribute(attrid, not value if attrid == OnOff.AttributeDefs.on_off.id else value)


QuirkBuilder("Lab", "Inverted").replaces(InvertedOnOff, endpoint_id=11).add_to_registry()
