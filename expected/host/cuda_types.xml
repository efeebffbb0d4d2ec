<case title="CUDA's vector and launch types can be read in host code">
  <stop at="summed" on="host" needs-gpu="no">
    <value of="grid" is="{x = 7, y = 5, z = 1}"/>
    <type of="grid" is="dim3"/>
    <value of="colour" is="{x = 200, y = 130, z = 60, w = 255}"/>
    <value of="bounds" is="{x = -2.5, y = 1024.125}"/>
    <value of="particle" is="{tag = 'p', position = {1.5, 2.25, -3, 8}, cell = {-12, 34}}"/>
    <pointee of="position" is="{x = 1.5, y = 2.25, z = -3, w = 8}"/>
    <type of="position" is="const float4 *"/>
    <value of="extent" is="{width = 5000000000, height = 48, depth = 3}"/>
    <value of="kind" is="cudaMemcpyDeviceToHost"/>
    <value of="total" is="5000001199"/>
    <locals is="grid colour bounds particle position extent kind total"/>
  </stop>
  <output is="total=5000001199" needs-gpu="no"/>
</case>
