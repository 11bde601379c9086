"""Runs the Matter server without the download of the vendors' names that it starts with."""

from matter_server.server.__main__ import main
from matter_server.server.vendor_info import VendorInfo


async def fetch_nothing(_self):
    pass


VendorInfo._fetch_vendors = fetch_nothing
main()
