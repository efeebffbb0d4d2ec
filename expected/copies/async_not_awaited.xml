<case title="Zero results: an asynchronous copy that is not waited for has brought nothing back">
  <origin>https://forums.developer.nvidia.com/</origin>
  <stop at="queued" on="host">
    <pointee of="host" count="6" is="{0, 0, 0, 0, 0, 0}"/>
    <pointee of="device" memory="device" count="6" is="{41, 42, 43, 51, 52, 53}"/>
    <value of="copy" is="cudaSuccess"/>
    <value of="progress" is="cudaErrorNotReady"/>
  </stop>
  <stop at="awaited" on="host">
    <pointee of="host" count="6" is="{41, 42, 43, 51, 52, 53}"/>
    <pointee of="device" memory="device" count="6" is="{41, 42, 43, 51, 52, 53}"/>
    <value of="progress" is="cudaSuccess"/>
  </stop>
  <output is="queued=0 copy=0 progress=600"/>
  <output is="awaited=53 progress=0"/>
  <output is="status=0"/>
</case>
